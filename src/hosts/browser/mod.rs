//! The page's host. It runs in a worker, which `web/game.js` feeds with the page's events; slow work runs in others.
#![allow(unreachable_pub, reason = "the scripts reach what is public here")]

mod chores;
mod desk;
mod display;
mod event;
mod game;
mod host;
mod prompt;
mod services;
mod storage;
mod tab;
mod work;
