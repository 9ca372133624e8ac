//! Finds and formats a language's Fluent messages.
//!
//! A message's id starts with the name of its file, so a job parses only the files that it uses.
//! The messages of `grammar.ftl` are in reach of all the others.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::cache::{Cache, cached};
use super::{Language, breaks, functions, pseudo};

const SHARED_TOPIC: &str = "grammar";
const SETTINGS_TOPIC: &str = "language";

type Bundle = FluentBundle<Arc<FluentResource>>;

fn resources(language: Language, topic: &str) -> Vec<Arc<FluentResource>> {
    static PARSED: Cache<Vec<Arc<FluentResource>>> = LazyLock::new(Default::default);
    // A test refuses files with faults. Fluent passes over them, and keeps the rest.
    let parse = |text: &str| FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
    cached(&PARSED, language.tag(), topic, || {
        language.versions(&format!("{topic}.ftl")).map(parse).map(Arc::new).collect()
    })
}

fn bundle(language: Language, topic: &str) -> Arc<Bundle> {
    static BUNDLES: Cache<Arc<Bundle>> = LazyLock::new(Default::default);
    cached(&BUNDLES, language.tag(), topic, || {
        let own = if topic == SHARED_TOPIC { Vec::new() } else { resources(language, topic) };
        // The shared messages start with many words, none of which needs a bundle of its own.
        if own.is_empty() && topic != SHARED_TOPIC {
            return bundle(language, SHARED_TOPIC);
        }
        let mut bundle = Bundle::new_concurrent(language.tag().parse().into_iter().collect());
        // Templates isolate users' text themselves, and the marks must not reach a page.
        bundle.set_use_isolating(false);
        let disguised = language == Language::PSEUDO && topic != SETTINGS_TOPIC;
        bundle.set_transform(Some(match language {
            _ if disguised => in_disguise,
            _ if language.ties_lone_letters() => tied,
            _ => on_one_line,
        }));
        functions::add_to(&mut bundle, move |id, arguments| format(language, id, arguments));
        for resource in resources(language, SHARED_TOPIC).into_iter().chain(own) {
            bundle.add_resource_overriding(resource);
        }
        Arc::new(bundle)
    })
}

fn in_disguise(text: &str) -> Cow<'_, str> {
    pseudo::lengthened(&on_one_line(text)).into()
}

fn tied(text: &str) -> Cow<'_, str> {
    breaks::with_lone_letters_tied(&on_one_line(text)).into()
}

/// A long message is wrapped in its file only to be easier to read there.
fn on_one_line(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() }
}

/// The message `id`, or for `id.name` one of its attributes. `None` if there is no such thing.
pub fn format(language: Language, id: &str, arguments: &FluentArgs) -> Option<String> {
    let (id, attribute) = id.split_once('.').map_or((id, None), |(id, name)| (id, Some(name)));
    let bundle = bundle(language, id.split('-').next().unwrap_or(id));
    let message = bundle.get_message(id)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    let mut faults = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut faults).into_owned();
    debug_assert!(faults.is_empty(), "{id} in {language}: {faults:?}");
    Some(text)
}
