// What this trick adds to the browser app.
import { EXTRAS } from "../../../web/page/extras.js";

// Few of the ready-made subjects suit it, so they wait under the further choices.
EXTRAS.piles = { first: ["piles", "deals"] };
