//! Things that are made once for each language and topic.

use std::collections::HashMap;
use std::sync::{LazyLock, PoisonError, RwLock};

pub(super) type Cache<T> = LazyLock<RwLock<HashMap<(&'static str, String), T>>>;

pub(super) fn cached<T: Clone>(
    cache: &Cache<T>,
    tag: &'static str,
    topic: &str,
    make: impl FnOnce() -> T,
) -> T {
    let key = (tag, topic.to_owned());
    let known = cache.read().unwrap_or_else(PoisonError::into_inner).get(&key).cloned();
    known.unwrap_or_else(|| {
        let made = make();
        cache.write().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert(made).clone()
    })
}
