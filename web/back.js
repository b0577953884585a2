// Lets the browser's Back button close a menu, a dialog or another mode. While one is open, the page keeps one more
// entry in the history for that button to use up. With nothing open, Back leaves the page as usual.

let isCatching = false;
/** True while the page itself is going back to drop that entry. */
let isDropping = false;
/** The address must not get a link back that the game has already taken off it. */
let address = location.href;

function followWish() {
  if (isDropping || isCatching === (history.state === "open")) return;
  if (isCatching) {
    history.replaceState("game", "");
    history.pushState("open", "");
  } else {
    isDropping = true;
    history.back();
  }
}

/** @param {boolean} catches */
export function catchBack(catches) {
  isCatching = catches;
  followWish();
}

/** Takes a board's code off the address, so that a reload returns to the game and does not deal it again. */
export function forgetLink() {
  address = location.pathname + location.search;
  if (location.hash) history.replaceState(history.state, "", address);
}

/** @param {() => void} goBack */
export function listenToBack(goBack) {
  addEventListener("popstate", ({ state }) => {
    if (state === "game") history.replaceState(state, "", address);
    else address = location.href;
    if (state === "game" && isCatching && !isDropping) {
      isCatching = false;
      goBack();
    }
    isDropping = false;
    // An entry with no state is a new link, which closes whatever was open.
    if (state !== null) followWish();
  });
  // A reload keeps the entry, although nothing is open any more.
  followWish();
}
