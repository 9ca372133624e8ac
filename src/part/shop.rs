//! What each card printer asks for. `docs/printing.md` says where the figures come from.

use crate::error::{Error, Hint, Result};
use crate::graphics::geom::{CardSize, Length};
use crate::locale::Field;
use crate::options::{Layout, Options, Shop};

/// The options with the shop's layout and bleed, if there is a shop.
pub fn settle(card: CardSize, options: &Options) -> Result<Options> {
    let Some(shop) = options.shop else { return Ok(options.clone()) };
    if !shop.sizes().iter().any(|known| (known.size() - card.size()).to_vec2().hypot() < 0.01) {
        let sizes = shop.sizes().iter().map(|size| Hint::set(Field::CARD_SIZE, size.typed()));
        return Err(card
            .blame(Error::refusal("sheet-no-template"))
            .about(Field::CARD_SIZE)
            .advise_each(sizes));
    }
    if !options.has_backs() {
        return Err(Error::refusal("sheet-shop-needs-back")
            .about(Field::BACK)
            .advise(Hint::set(Field::BACK, "pattern")));
    }
    let bleed = match shop {
        // 36 pixels at 300 dpi.
        Shop::Mpc => Length::inches(0.12),
        Shop::Tgc | Shop::DriveThru => Length::inches(0.125),
    };
    Ok(Options { layout: Layout::Single, bleed, stock: None, ..options.clone() })
}
