//! The things that can be printed.

use crate::basics::names::choices;

choices! {
    /// Something that can be printed.
    Part {
        /// The cards themselves.
        Cards = "cards",
        /// How to perform the trick and why it works. As a web page it can be played.
        Handout = "handout",
        /// Charts of how many cards each base needs. It is the same for every deck.
        Chart = "chart",
        /// Questions for each pupil or version, without their answers.
        Worksheet = "worksheet",
        /// The marking key for the worksheets made with the same options.
        Answers = "answers",
        /// The teacher's guide.
        Lesson = "lesson",
        /// One card to a page, for the front of a room.
        Display = "display",
        /// Cards with their keys, and boxes for pupils to fill in.
        BlankCards = "blank-cards",
        /// The whole method, on a card for the performer's wallet.
        Crib = "crib",
        /// Handling and patter for a performer.
        Script = "script",
        /// A wallet or box for the cards, to fold and glue.
        Envelope = "envelope",
        /// A sheet that measures how far a printer's backs drift. It is the same for every trick.
        Calibration = "calibration",
        /// The lesson's slides. As a web page they can perform the trick.
        Slides = "slides",
        /// Three questions for the end of the lesson, several to a sheet.
        ExitTicket = "exit-ticket",
        /// A row of short answers for each of the worksheets made with the same options.
        MarkingGrid = "marking-grid",
        /// One sheet with cards to cut out, the method, and why it works.
        TakeHome = "take-home",
        /// One page for a stall or a wall.
        Poster = "poster",
        /// Every word or picture, out of order, for the spectator to choose from.
        Menu = "menu",
        /// A whole trick with the performer's details, which folds to a business card.
        Giveaway = "giveaway",
        /// How to stack ordinary playing cards for the trick.
        StackingOrder = "stacking-order",
        /// A page to perform on, with a place for each pile.
        Mat = "mat",
        /// All the paper that a class needs for the lesson, with the right copies and no answers.
        ToPrint = "to-print",
        /// A folded card with what the performer foretells inside it.
        Prediction = "prediction",
        /// A card that shows the spectator a phrase to spell, step by step.
        PhraseCard = "phrase-card",
    }
}

impl Part {
    pub(crate) fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}
