//! What each card printer asks for. `docs/printing.md` says where the figures come from.

use crate::error::{Error, Result};
use crate::graphics::geom::{CardSize, Length};
use crate::options::{Layout, Options, Shop};

/// The sizes that we have the shop's template for, in the order to try them.
pub fn sizes(shop: Shop) -> &'static [CardSize] {
    match shop {
        Shop::Mpc | Shop::DriveThru => &[CardSize::POKER],
        Shop::Tgc => &[CardSize::POKER, CardSize::BRIDGE, CardSize::TAROT, CardSize::JUMBO],
    }
}

/// The options with the shop's layout and bleed, if there is a shop.
pub fn settle(card: CardSize, options: &Options) -> Result<Options> {
    let Some(shop) = options.shop else { return Ok(options.clone()) };
    if !sizes(shop).iter().any(|known| (known.size() - card.size()).to_vec2().hypot() < 0.01) {
        let names: Vec<String> = sizes(shop).iter().map(CardSize::to_string).collect();
        return Err(Error::usage(format!(
            "--shop {shop} has no template for {}",
            card.in_a_sentence()
        ))
        .hint(format!("choose --card-size from {}", names.join(", "))));
    }
    if !options.has_backs() {
        return Err(Error::usage("a shop prints both sides of every card")
            .hint("use --back pattern, or a picture"));
    }
    let bleed = match shop {
        // 36 pixels at 300 dpi.
        Shop::Mpc => Length::inches(0.12),
        Shop::Tgc | Shop::DriveThru => Length::inches(0.125),
    };
    Ok(Options { layout: Layout::Single, bleed, stock: None, ..options.clone() })
}
