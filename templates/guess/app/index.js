// What this trick adds to the browser app.
import { EXTRAS } from "../../../web/page/extras.js";
import { ONE_CARD, makesAny } from "../../../web/page/starts.js";
import { held } from "../../../web/page/store.js";
import { word } from "../../../web/page/words.js";
import { schemePicker } from "./scheme-picker.js";

const COLOURED = { scheme: "base4", colour: "true" };
const SOURCES = ["theme", "words", "pictures"];
const SHORT = { ...ONE_CARD, max: "15" };
const JUMBO = { "card-size": "jumbo" };

EXTRAS.guess = {
  first: ["scheme"],
  starts: {
    cards: () => ({
      settings: { make: "pdf", ...COLOURED },
      first: ["scheme", "max", "look", "paper", "ink"],
      picture: [{ ...SHORT, ...COLOURED }, 0],
    }),
    words: () => ({
      title: word("app-start-words"),
      about: word("app-start-words-about"),
      settings: { make: "pdf", theme: "animals" },
      first: [...SOURCES, "captions", "look", "paper"],
      picture: [{ ...ONE_CARD, theme: "animals" }, 0],
      suits: (form) => makesAny(form, "cards") && form.settings.some(([name]) => SOURCES.includes(name)),
    }),
    chart: () => ({
      title: word("app-start-chart"),
      about: word("app-start-chart-about"),
      settings: { make: "compare", max: "100" },
      makes: ["compare", "chart"],
      first: ["max", "cards", "make", "paper", "ink"],
      picture: [{ make: "pdf chart" }, 1],
      suits: (form) => makesAny(form, "chart", "compare"),
    }),
  },
  widgets: { scheme: schemePicker },
  samples: {
    scheme: (scheme) => [{ ...SHORT, scheme, ...(scheme === "prime" && { max: "30" }) }, scheme === "hamming" ? 2 : 0],
    theme: (theme) => [theme ? { ...ONE_CARD, theme, ...(theme.includes("-and-") && JUMBO) } : SHORT, 0],
    look: (look) => [{ ...SHORT, look }, 0],
  },
  owners: { colour: "scheme" },
  alternatives: ["scheme", "theme"],
  doneElsewhere: ["play"],
  neededFor: (make) => (make === "compare" && !held("max") && !held("cards") ? [["max", "100"]] : []),
};
