//! Colours, and the greys of running text. Every other colour belongs to a look.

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

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    pub const fn each<const N: usize>(codes: [u32; N]) -> [Self; N] {
        let (mut colours, mut index) = ([Self::BLACK; N], 0);
        while index < N {
            colours[index] = Self::hex(codes[index]);
            index += 1;
        }
        colours
    }

    /// This colour thinned with white: 1 is full strength.
    pub fn tint(self, strength: f64) -> Self {
        self.over(Self::WHITE, strength)
    }

    /// The same, on any ground.
    pub fn over(self, ground: Self, strength: f64) -> Self {
        let channel = |at: usize| {
            f64::from(ground.0[at]) * (1.0 - strength) + f64::from(self.0[at]) * strength
        };
        Self(std::array::from_fn(|at| channel(at).round() as u8))
    }

    /// Whether white shows better on it than black.
    pub fn is_dark(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue < 1280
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
}
