// What this trick adds to the browser app.
import { EXTRAS } from "../../../web/page/extras.js";

// One tile says nothing of the trick, so its picture is a whole square.
EXTRAS.parity = {
  starts: {
    cards: () => ({ picture: [{ make: "pdf slides" }, 1] }),
    magician: () => ({ picture: [{ make: "pdf", layout: "single" }, 1] }),
  },
};
