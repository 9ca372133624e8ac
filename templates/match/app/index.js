// What this trick adds to the browser app.
import { EXTRAS } from "../../../web/page/extras.js";
import { ONE_CARD } from "../../../web/page/starts.js";
import { phraseControl } from "./phrase-control.js";

EXTRAS.match = {
  starts: { cards: () => ({ picture: [ONE_CARD, 8] }) },
  widgets: { phrase: phraseControl },
  doneElsewhere: ["match check"],
};
