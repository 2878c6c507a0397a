//! Judging a stream of number pairs, under each way of reading them as rooms.

use std::cmp::Reverse;

use super::{marks, order, path};
use crate::check::answer_key::AnswerKey;
use crate::check::judgement::{Finding, Part, Verdict};
use crate::check::options::CheckOptions;
use crate::check::read::printout::{Sense, Stream};
use crate::check::read::tokens::Pair;
use crate::maze::{Coordinates, MazeKind, Room};

pub struct StreamJudge<'a> {
    pub key: &'a AnswerKey,
    pub options: &'a CheckOptions,
}

impl StreamJudge<'_> {
    /// The four ways to read `pairs`: those that begin at an end first, then those that are most on floor.
    fn readings(&self, pairs: &[Pair]) -> impl Iterator<Item = (Coordinates, Vec<Room>)> {
        let maze = self.key.maze();
        let mut ways = Coordinates::ALL;
        ways.sort_by_cached_key(|way| {
            let rooms = || pairs.iter().take(200).map(|&(a, b)| way.room(a, b));
            let is_anchored = rooms()
                .next()
                .is_some_and(|first| first == self.key.entrance() || maze.is_exit(first));
            let on_floor = rooms().filter(|&room| maze.is_floor(room)).count();
            Reverse(on_floor + if is_anchored { rooms().count() / 3 + 1 } else { 0 })
        });
        ways.into_iter().map(|way| (way, pairs.iter().map(|&(a, b)| way.room(a, b)).collect()))
    }

    /// The finding under a reading that makes it correct, or else under the one that gets furthest.
    fn best(&self, pairs: &[Pair], judge: impl Fn(&[Room]) -> Finding) -> Finding {
        let mut findings = Vec::new();
        for (way, rooms) in self.readings(pairs) {
            let mut finding = judge(&rooms);
            if way != Coordinates::NATIVE && finding.verdict != Verdict::Unclear {
                finding.detail += &format!(" (read as {})", way.in_words());
            }
            if finding.is_correct() {
                return finding;
            }
            findings.push(finding);
        }
        // A program may search a line drawing as the blocks it is drawn with.
        if self.key.maze().kind() != MazeKind::Blocks {
            let centres = pairs.iter().filter(|(row, col)| row % 2 == 1 && col % 2 == 1);
            let rooms: Vec<Room> =
                centres.map(|(row, col)| Room::new((row / 2) as u32, (col / 2) as u32)).collect();
            let is_on_a_post = pairs.iter().any(|(row, col)| row % 2 == 0 && col % 2 == 0);
            if let Some(finding) = (!is_on_a_post && rooms.len() > 1)
                .then(|| judge(&rooms))
                .filter(Finding::is_correct)
            {
                return finding;
            }
        }
        // Another reading wins over the likeliest only by being right for a good deal longer.
        let progress =
            |finding: &Finding| finding.fault.as_ref().and_then(|fault| fault.step).unwrap_or(0);
        let likeliest = findings.remove(0);
        let rival = findings
            .into_iter()
            .filter(|rival| progress(rival) > progress(&likeliest) + 3)
            .min_by_key(|rival| Reverse(progress(rival)));
        rival
            .filter(|rival| likeliest.verdict != Verdict::Unclear || progress(rival) > 8)
            .unwrap_or(likeliest)
    }

    pub fn order(&self, pairs: &[Pair]) -> Finding {
        self.best(pairs, |rooms| order::judge(self.key, rooms, self.options))
    }

    pub fn path(&self, pairs: &[Pair]) -> Finding {
        self.best(pairs, |rooms| path::judge(self.key, rooms))
    }

    /// Judges a stream that may be an order, a path, or one after the other.
    pub fn order_and_path(&self, stream: &Stream, known: Option<Part>) -> Vec<Finding> {
        let pairs = &stream.pairs[..];
        if known == Some(Part::Path) || self.key.is_keyed() {
            let is_walk = known == Some(Part::Path) || known.is_none() && self.is_walk(pairs);
            return is_walk.then(|| self.path(pairs)).into_iter().collect();
        }
        let order = self.order(pairs);
        if order.is_correct() && order.fault.is_none() {
            let path =
                known.is_none().then(|| self.is_walk(pairs).then(|| self.path(pairs))).flatten();
            return [order].into_iter().chain(path.filter(Finding::is_correct)).collect();
        }
        if let Some(both) = self.right_order_then_path(pairs) {
            return both;
        }
        if let Some(start) = self
            .readings(pairs)
            .take(1)
            .find_map(|(_, rooms)| path::start_of_trailing(self.key, &rooms))
        {
            return vec![self.order(&pairs[..start]), self.path(&pairs[start..])];
        }
        if known.is_none() && self.is_walk(pairs) {
            return vec![self.path(pairs)];
        }
        let has_late_entrance = self.readings(pairs).take(1).any(|(_, rooms)| {
            rooms[0] != self.key.entrance() && rooms.contains(&self.key.entrance())
        });
        // A set of visited rooms is printed sorted, or in no order at all.
        let is_unordered = order.verdict == Verdict::Unclear
            || !order.is_correct()
                && (stream.is_braced || has_late_entrance || pairs.len() > 4 && pairs.is_sorted());
        if is_unordered && stream.sense == Sense::Visited {
            let as_set = self.best(pairs, |rooms| marks::judge_explored(self.key, rooms));
            return vec![if as_set.is_correct() { as_set } else { order }];
        }
        vec![order]
    }

    /// A right path is as long as the shortest, so there are few places where it can begin.
    fn right_order_then_path(&self, pairs: &[Pair]) -> Option<Vec<Finding>> {
        let moves = self.key.shortest()? as usize;
        let mut starts = (moves.max(2)..=moves + 1)
            .rev()
            .filter_map(|rooms| pairs.len().checked_sub(rooms).filter(|&start| start > 0));
        starts.find_map(|start| {
            let path = Some(self.path(&pairs[start..])).filter(Finding::is_correct)?;
            let order = Some(self.order(&pairs[..start]))
                .filter(|order| order.is_correct() && order.fault.is_none())?;
            Some(vec![order, path])
        })
    }

    /// Whether the rooms lead, a move at a time, from one end of the maze to the other.
    fn is_walk(&self, pairs: &[Pair]) -> bool {
        let is_near =
            |two: &[Pair]| two[0].0.abs_diff(two[1].0).max(two[0].1.abs_diff(two[1].1)) <= 1;
        pairs.windows(2).all(is_near)
            && self.readings(pairs).any(|(_, rooms)| path::joins_the_ends(self.key, &rooms))
    }
}
