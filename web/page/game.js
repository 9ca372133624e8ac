// "Try it": the trick, played with the cards on the screen.
import { Fault } from "./engine.js";
import { showPage } from "./framed.js";
import { inForce, jobOf } from "./job.js";
import { withProgress } from "./progress.js";
import { startNamed } from "./starts.js";
import { withChanges } from "./state.js";
import { store } from "./store.js";
import { ownFault, word } from "./words.js";

/** @returns {Control[]} Those of the trick's own fields that bear on what is being made. */
function ownControls() {
  const { fields } = startNamed(store.state.start).trick;
  return store.form?.controls.filter(({ name, applies }) => applies && fields.includes(name)) ?? [];
}

/** @returns {boolean} */
export function hasAGame() {
  const { makes } = startNamed(store.state.start).trick;
  return Boolean(store.plan?.parts.length && makes.includes("html handout") && ownControls().length > 0);
}

/** @returns {Change[]} Those that turn the form into a request for a playable handout of the same cards. */
function changesForTheGame() {
  // A lesson's level may settle some of them, and a handout may not take that level.
  const implied = ownControls().filter(({ offered, isSet, usual }) => offered && !isSet && usual);
  return [
    ["make", "html"],
    ["level", null],
    ...implied.map(({ name, usual }) => /** @type {Change} */ ([name, usual])),
  ];
}

/**
 * Plays the game of the handout's web page, with the rest of that page hidden.
 * @returns {Promise<undefined>}
 */
export async function tryIt() {
  const html = await withProgress(async (engine) => {
    const whole = jobOf(withChanges(store.state, changesForTheGame()));
    const { parts } = await engine.plan(inForce(whole, await engine.form(whole, [])));
    return /** @type {Promise<string>} */ (
      engine.call(
        "html",
        parts.findIndex(({ part }) => part === "handout"),
      )
    );
  });
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.getElementById("game")) throw new Fault(ownFault(null, "app-too-large-to-play"));
  // The game copies its cards from the page's figures, so they are hidden and not removed.
  page.querySelectorAll("article").forEach((article) => (article.hidden = true));
  page.querySelectorAll(".pages, .onward").forEach((unwanted) => unwanted.remove());
  showPage(word("app-try"), page);
}
