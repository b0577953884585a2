//! The loop: poll the mouse, tell the app, paint what changed, sleep.

use std::time::{Duration, Instant};

use super::driver::Driver;
use super::effects::Effects;
use super::fit::Fit;
use super::mouse::{Mouse, Stroke};
use super::{Desktop, WindowError};
use crate::app::{App, Input, Launch, SCREEN, Scene};
use crate::paint::repaint;
use crate::raster::{Canvas, Extent, Point};
use crate::rules::Millis;
use crate::store::StoreThread;

/// Plays until a key is pressed or the window is closed. Only a scale from a flag may outgrow the display.
pub(crate) fn run(
    desktop: Desktop,
    mut launch: Launch,
    scale_flag: Option<u8>,
    store_thread: &StoreThread,
) -> Result<(), WindowError> {
    let fit = Fit::new(desktop.room());
    launch.options.scale = scale_flag.or(launch.options.scale.map(|scale| scale.min(fit.max_scale())));
    let (mut app, mut effects) = (App::new(launch, fit.max_scale()), Effects::new(store_thread));
    let wanted = (fit.window(app.wanted_screen(), app.scale()), app.scale());
    let driver = desktop.open(wanted.0)?;
    let mut screen =
        Screen { driver, fit, wanted, too_small: None, canvas: Canvas::new(Extent::default(), 1), shown: None };
    let outcome = play(&mut screen, &mut app, &mut effects);
    drop(screen);
    app.close();
    effects.run(&mut app);
    outcome.and(effects.finish())
}

fn play(screen: &mut Screen, app: &mut App, effects: &mut Effects<'_>) -> Result<(), WindowError> {
    let (start, mut mouse, mut position) = (Instant::now(), Mouse::default(), None);
    loop {
        let news = screen.driver.poll(&mut mouse)?;
        app.tick(start.elapsed().as_millis() as Millis);
        effects.report(app);
        // Clicks are aimed at the picture that was on show, so they go before any change of size.
        let scale = screen.canvas.scale();
        let on_screen = |at: Point| Point::new(at.x.div_euclid(scale), at.y.div_euclid(scale));
        for stroke in mouse.poll() {
            app.input(match stroke {
                Stroke::Press(button, at, modifier) => Input::Press(button, on_screen(at), modifier),
                Stroke::Release(button, at) => Input::Release(button, on_screen(at)),
                Stroke::Wheel { across, down } => Input::Wheel { across, down },
                Stroke::Lost => Input::Cancel,
            });
        }
        if std::mem::replace(&mut position, mouse.position()) != position {
            app.input(Input::Move(position.map(on_screen)));
        }
        if news.minimised {
            app.minimised();
        }
        if news.quit {
            return Ok(());
        }
        screen.show(app, news.exposed)?;
        if effects.run(app) {
            return Ok(());
        }
        screen.driver.wait(Duration::from_millis(app.next_wake().min(effects.next_wake())))?;
    }
}

struct Screen {
    /// Before the canvas, so that it goes first: minifb may hold a pointer to the pixels.
    driver: Box<dyn Driver>,
    fit: Fit,
    /// The window that the board and the chosen scale last called for.
    wanted: (Extent, Option<u8>),
    /// The size that the window last had to be grown from.
    too_small: Option<Extent>,
    canvas: Canvas,
    shown: Option<Scene>,
}

impl Screen {
    fn show(&mut self, app: &mut App, exposed: bool) -> Result<(), WindowError> {
        self.follow_board(app)?;
        self.keep_least_size()?;
        let extent = self.driver.extent();
        let scale = self.fit.scale(extent, app.wanted_screen(), app.scale());
        if (extent, scale) != (self.canvas.extent(), self.canvas.scale()) {
            (self.canvas, self.shown) = (Canvas::new(extent, scale), None);
            app.resize(Extent::new(extent.width / scale, extent.height / scale));
        }
        let scene = app.scene();
        let mut changed = repaint(&mut self.canvas, self.shown.as_ref(), &scene);
        self.shown = Some(scene);
        if exposed {
            changed = vec![extent.rect()];
        }
        if changed.is_empty() { Ok(()) } else { self.driver.present(&self.canvas, &changed) }
    }

    /// Not every desktop can be asked for a least size. One that insists on a smaller one gets its way.
    fn keep_least_size(&mut self) -> Result<(), WindowError> {
        let extent = self.driver.extent();
        if extent.max(SCREEN) != extent && self.too_small.replace(extent) != Some(extent) {
            self.driver.resize(extent.max(SCREEN))?;
        }
        Ok(())
    }

    /// Resizes for another board or scale. A window that the player has sized only ever grows.
    fn follow_board(&mut self, app: &App) -> Result<(), WindowError> {
        let (present, wanted) = (self.driver.extent(), self.fit.window(app.wanted_screen(), app.scale()));
        let before = std::mem::replace(&mut self.wanted, (wanted, app.scale()));
        let extent = if present == before.0 || app.scale() != before.1 { wanted } else { present.max(wanted) };
        if before != self.wanted && extent != present { self.driver.resize(extent) } else { Ok(()) }
    }
}
