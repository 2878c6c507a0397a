//! What a line has done to the memory, in the student's own names.

use super::memory::{List, Memory};
use super::protocol::{Id, Language, Value};
use super::timeline::Timeline;
use crate::text::{self, listed};

/// A sentence names no more changes than this.
const MOST_NAMED: usize = 3;

/// What the line of a moment has done, as in "moves rear to 2". `None` if it has changed nothing in the queue.
pub fn changes_in_words(timeline: &Timeline, at: usize) -> Option<String> {
    let (before, after) = (timeline.memory(timeline.before(at)), timeline.memory(at));
    let language = timeline.recording.summary.language;
    let mut changes = Vec::new();
    for node in after.all_nodes() {
        let old_links = before.links(node);
        changes.extend(match (before.enqueued_in_node(node), after.enqueued_in_node(node)) {
            (old, new) if old == new || before.object(node).is_none() => None,
            (None, Some(new)) => Some(format!("puts {} in a node", text::shortened(&new))),
            (old, new) => Some(format!(
                "replaces {} with {} in its node",
                text::shortened(&old.unwrap_or_default()),
                text::shortened(new.as_deref().unwrap_or("no value"))
            )),
        });
        for (place, (name, target)) in after.links(node).into_iter().enumerate() {
            let (from, null) = (node_in_words(after, node), language.word(&Value::Null));
            changes.extend(match target {
                _ if old_links.get(place).and_then(|(_, old)| *old) == target => None,
                None => Some(format!("sets the {name} of {from} to {null}")),
                Some(target) if target == node => Some(format!("links {from} to itself")),
                Some(target) if place == 0 => {
                    Some(format!("links {from} to {}", node_in_words(after, target)))
                }
                Some(target) => {
                    Some(format!("points the {name} of {from} to {}", node_in_words(after, target)))
                }
            });
        }
    }
    for (name, value) in
        after.fields().into_iter().filter(|(name, value)| before.field(name) != Some(value))
    {
        let verb = if after.node(value).is_some() { "moves" } else { "sets" };
        changes.push(format!("{verb} {name} to {}", value_in_words(after, value, language)));
    }
    changes.extend(
        after.lists().iter().filter_map(|list| change_of_list(list, before, after, language)),
    );
    if changes.is_empty() {
        let made = after
            .all_nodes()
            .find(|&node| before.object(node).is_none() && !timeline.moments[at].is_inner);
        return made.map(|node| {
            after.enqueued_in_node(node).map_or("makes a new node".into(), |value| {
                format!("makes a node for {}", text::shortened(&value))
            })
        });
    }
    changes.truncate(MOST_NAMED);
    Some(listed(changes, "and"))
}

fn change_of_list(
    list: &List<'_>,
    before: Memory<'_>,
    after: Memory<'_>,
    language: Language,
) -> Option<String> {
    let (old, new, name) = (before.items(list.id)?, list.items, &list.name);
    let words = |value| value_in_words(after, value, language);
    let slot = (0..old.len().max(new.len())).find(|&slot| old.get(slot) != new.get(slot))?;
    let (old_rest, new_rest) = (&old[slot..], &new[slot..]);
    Some(match (old_rest.split_first(), new_rest.split_first()) {
        (_, Some((added, rest))) if rest == old_rest => format!("adds {} to {name}", words(added)),
        (Some((removed, rest)), _) if rest == new_rest => {
            format!("removes {} from {name}", words(removed))
        }
        (Some((_, old_rest)), Some((written, rest))) if rest == old_rest => {
            format!("writes {} in slot {slot} of {name}", words(written))
        }
        _ => format!("changes {name}"),
    })
}

pub(super) fn node_in_words(memory: Memory<'_>, node: Id) -> String {
    let value = memory.enqueued_in_node(node).map(|value| text::shortened(&value));
    value
        .or_else(|| Some(format!("the {} node", memory.name_of_dummy(node)?)))
        .unwrap_or("a node with no value".into())
}

pub(super) fn value_in_words(memory: Memory<'_>, value: &Value, language: Language) -> String {
    match (memory.node(value), value.id().and_then(|id| memory.items(id))) {
        (Some(node), _) => node_in_words(memory, node),
        (_, Some([])) => "an empty list".into(),
        (_, Some(items)) => format!("an array with {}", text::counted(items.len(), "slot")),
        _ => text::shortened(&memory.enqueued_in(value).unwrap_or_else(|| language.word(value))),
    }
}
