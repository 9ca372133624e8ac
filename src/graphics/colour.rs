//! Colours, and the greys of running text. Every other printed colour belongs to a look.

use std::fmt;

/// The most ink that card printers allow is 240%.
const MOST_INK: u32 = 255 * 238 / 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    pub rgb: [u8; 3],
    /// For a press, in 255ths.
    pub cmyk: [u8; 4],
}

impl Colour {
    pub const BLACK: Self = Self::ink(0x000000, [0, 0, 0, 100]);
    pub const WHITE: Self = Self::ink(0xffffff, [0, 0, 0, 0]);
    /// Small print that must still photocopy.
    pub const SLATE: Self = Self::ink(0x4a4a4a, [0, 0, 0, 85]);
    /// Rules and ornaments.
    pub const GREY: Self = Self::ink(0x9a9a9a, [0, 0, 0, 47]);
    /// The palest grey that every printer shows.
    pub const MIST: Self = Self::ink(0xd8d8d8, [0, 0, 0, 17]);

    /// A colour on a screen, and the percentages of the process inks that match it on SWOP.
    pub const fn ink(rgb: u32, [cyan, magenta, yellow, black]: [u32; 4]) -> Self {
        const fn level(percent: u32) -> u8 {
            ((percent * 255 + 50) / 100) as u8
        }
        assert!(
            level(cyan) as u32 + level(magenta) as u32 + level(yellow) as u32 + level(black) as u32
                <= MOST_INK
        );
        Self {
            rgb: [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8],
            cmyk: [level(cyan), level(magenta), level(yellow), level(black)],
        }
    }

    /// A picture's colour. Its process inks are only rough, with all its grey given to black.
    pub fn of_screen(rgb: [u8; 3]) -> Self {
        let lightest = u32::from(rgb.into_iter().max().unwrap_or(0));
        let inks = rgb.map(|channel| {
            ((lightest - u32::from(channel)) * 255).checked_div(lightest).unwrap_or(0)
        });
        let (black, coloured) = (255 - lightest, inks.iter().sum::<u32>());
        let room = coloured.min(MOST_INK - black);
        let [cyan, magenta, yellow] =
            inks.map(|ink| (ink * room).checked_div(coloured).unwrap_or(0) as u8);
        Self { rgb, cmyk: [cyan, magenta, yellow, black as u8] }
    }

    /// This colour thinned with white: 1 is full strength.
    pub fn tint(self, strength: f64) -> Self {
        self.over(Self::WHITE, strength)
    }

    /// The same, on any ground.
    pub fn over(self, ground: Self, strength: f64) -> Self {
        let mix = |under: u8, own: u8| {
            (f64::from(under) * (1.0 - strength) + f64::from(own) * strength).round() as u8
        };
        Self {
            rgb: std::array::from_fn(|at| mix(ground.rgb[at], self.rgb[at])),
            cmyk: std::array::from_fn(|at| mix(ground.cmyk[at], self.cmyk[at])),
        }
    }

    /// Whether white shows better on it than black.
    pub fn is_dark(self) -> bool {
        let [red, green, blue] = self.rgb.map(u32::from);
        3 * red + 6 * green + blue < 1280
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.rgb;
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
            let total: f64 =
                Colour::of_screen(rgb).cmyk.iter().map(|&ink| f64::from(ink) / 255.0).sum();
            assert!(total <= 2.4, "{rgb:?} takes {total}");
        }
        assert_eq!([[0; 3], [255; 3]].map(Colour::of_screen), [Colour::BLACK, Colour::WHITE]);
    }
}
