//! What each card printer asks for. `docs/printing.md` says where the figures come from.

use crate::options::Shop;
use crate::prelude::*;

/// The options with the shop's layout and bleed, if there is a shop. Faces need them as backs do.
pub fn settle(options: &Options) -> Options {
    let bleed = match options.shop {
        None => return options.clone(),
        // 36 pixels at 300 dpi.
        Some(Shop::Mpc) => Length::inches(0.12),
        Some(Shop::Tgc | Shop::DriveThru) => Length::inches(0.125),
    };
    Options { layout: Layout::Single, bleed, stock: None, ..options.clone() }
}

/// Refuses what the shop cannot print.
pub fn check(card: CardSize, options: &Options) -> Result<()> {
    let Some(shop) = options.shop else { return Ok(()) };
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
    Ok(())
}
