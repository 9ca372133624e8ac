//! The inks, and the colours that stand for digits.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Small print that must still photocopy.
    pub const SLATE: Self = Self::hex(0x4a4a4a);
    /// Rules and ornaments.
    pub const GREY: Self = Self::hex(0x9a9a9a);
    /// The palest grey that every printer shows.
    pub const MIST: Self = Self::hex(0xd8d8d8);
    /// Borders, headings and backs.
    pub const NAVY: Self = Self::hex(0x17365d);
    pub const GOLD: Self = Self::hex(0xb8892d);
    pub const BLUE: Self = Self::hex(0x0072b2);
    pub const ORANGE: Self = Self::hex(0xbf5400);
    pub const RED: Self = Self::hex(0xc0202a);
    pub const GREEN: Self = Self::hex(0x117733);
    pub const PINK: Self = Self::hex(0xd01c7c);
    pub const PURPLE: Self = Self::hex(0x662d9c);

    const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// This colour thinned with white: 1 is full strength.
    pub fn tint(self, strength: f64) -> Self {
        Self(self.0.map(|channel| (255.0 - f64::from(255 - channel) * strength).round() as u8))
    }

    /// Process inks, with as much of the grey as possible given to black. Black text is then black
    /// ink alone, and no colour needs more than the 240% that card printers allow.
    pub fn cmyk(self) -> [u8; 4] {
        const MOST_INK: u32 = 255 * 238 / 100;
        let lightest = u32::from(self.0.into_iter().max().unwrap_or(0));
        let inks = self.0.map(|channel| {
            ((lightest - u32::from(channel)) * 255).checked_div(lightest).unwrap_or(0)
        });
        let (black, coloured) = (255 - lightest, inks.iter().sum::<u32>());
        let room = coloured.min(MOST_INK - black);
        let [cyan, magenta, yellow] =
            inks.map(|ink| (ink * room).checked_div(coloured).unwrap_or(0) as u8);
        [cyan, magenta, yellow, black as u8]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The colour of each group on a card, in order. `templates/captions.txt` names them.
pub const GROUP_COLOURS: [Colour; 6] =
    [Colour::BLUE, Colour::ORANGE, Colour::BLACK, Colour::GREEN, Colour::PINK, Colour::PURPLE];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_takes_more_than_240_per_cent_ink() {
        let steps = || (0..=255).step_by(15);
        for rgb in steps().flat_map(|r| steps().flat_map(move |g| steps().map(move |b| [r, g, b])))
        {
            let total: f64 = Colour(rgb).cmyk().iter().map(|&ink| f64::from(ink) / 255.0).sum();
            assert!(total <= 2.4, "{rgb:?} takes {total}");
        }
        assert_eq!(Colour::BLACK.cmyk(), [0, 0, 0, 255]);
    }

    #[test]
    fn every_group_colour_has_the_contrast_wcag_asks_of_text() {
        for colour in GROUP_COLOURS {
            let [red, green, blue] = colour.0.map(|channel| match f64::from(channel) / 255.0 {
                dark if dark <= 0.04045 => dark / 12.92,
                value => ((value + 0.055) / 1.055).powf(2.4),
            });
            let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
            assert!(1.05 / (luminance + 0.05) >= 4.5, "{colour}");
        }
    }
}
