//! One room's story.

use super::{Line, Screen, Style, Text, narrate};
use crate::maze::Room;
use crate::search::{Absence, Node, Search, Stay};
use crate::text::{counted, grouped};

pub fn story(search: &Search, room: Room, screen: Screen) -> Text {
    let stays = search.stays(room);
    if stays.is_empty() {
        let reason = match search.absence(room) {
            Absence::Wall => "is a wall, so it is never enqueued",
            Absence::NotYet => "is not reached yet: the search has still to find a way in",
            Absence::EndedFirst => "was not reached: the search ended first, at the exit",
            Absence::CutOff => "is cut off: no way leads there from the entrance",
        };
        return vec![Line::new(Style::Strong, room).then(format!(" {reason}"))];
    }
    let mut text = Text::new();
    if stays.len() > 1 {
        text.push(Line::plain(format!(
            "{room} was reached {} times, each with other keys",
            stays.len()
        )));
    }
    text.extend(stays.iter().flat_map(|stay| chapter(search, stay, screen)));
    text
}

fn chapter(search: &Search, stay: &Stay, screen: Screen) -> Text {
    let node = stay.visit.node;
    let arrival = match stay.parent {
        Some(parent) => format!("enqueued at step {}, by {parent}", grouped(stay.enqueued_at)),
        None => "enqueued at step 0, as the entrance".into(),
    };
    let departure = match stay.dequeued_at {
        Some(step) => {
            format!(
                "dequeued at step {}, after waiting {}",
                grouped(step),
                counted(step - stay.enqueued_at, "step")
            )
        }
        None => {
            let place = search.waiting().take_while(|visit| visit.node != node).count() + 1;
            let waited = counted(search.steps() - stay.enqueued_at, "step");
            let never = if search.is_finished() { ", and the search has ended" } else { "" };
            format!("still at place {} after waiting {waited}{never}", grouped(place as u64))
        }
    };
    let mut text = vec![
        Line::new(Style::Strong, node).then(format!(" is at distance {}", stay.visit.distance)),
        Line::plain(format!("  {arrival}")),
        Line::plain(format!("  {departure}")),
    ];
    if stay.repeats > 0 {
        let again = counted(stay.repeats, "other time");
        text.push(Line::plain(format!("  enqueued {again} too, since it was not yet marked")));
    }
    if let Some(parent) = stay.parent {
        let way: Vec<Node> = [node].into_iter().chain(search.way_back(parent)).collect();
        text.extend(narrate::chain(Line::plain("  the way back: "), &way, 16, screen));
    }
    text
}
