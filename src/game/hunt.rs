//! The monster hunt: collect a power, then walk into a monster.
//!
//! A monster turns back only in a dead end. Meetings are checked after the player's move and after
//! the monsters' moves, so that they cannot pass through each other.

use std::collections::HashSet;

use super::events::{Event, GameState, PlayerAction};
use crate::generate::{Board, Random, Refusal};
use crate::maze::{Direction, Room, Size};

/// Everything that decides a hunt, apart from the player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntPlan {
    pub size: Size,
    pub monsters: usize,
    pub chase: bool,
    pub seed: u64,
}

impl HuntPlan {
    pub const fn standard(seed: u64) -> Self {
        Self { size: Size { cols: 20, rows: 15 }, monsters: 3, chase: false, seed }
    }
}

/// What the player sees in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomContent {
    Player,
    Eaten,
    Monster,
    Power,
    Wall,
    Floor,
    Fog,
}

#[derive(Clone, Copy, Debug)]
struct Monster {
    room: Room,
    heading: Option<Direction>,
}

#[derive(Clone, Debug)]
pub struct Hunt {
    plan: HuntPlan,
    board: Board,
    /// The state of `random` just after the board was made. A restart begins from it.
    first_random: Random,
    random: Random,
    state: GameState,
    player: Room,
    monsters: Vec<Monster>,
    power: Room,
    powers: u32,
    kills_needed: usize,
    seen: HashSet<Room>,
    is_revealed: bool,
    turns: usize,
    actions: Vec<PlayerAction>,
}

impl Hunt {
    pub fn new(plan: HuntPlan) -> Result<Self, Refusal> {
        let mut random = Random::new(plan.seed);
        let board = Board::generate(plan.size, &mut random)?;
        // A quarter of the junctions, which leaves the player room to move.
        let most = (plan.size.area() as usize / 16).clamp(3, 1000);
        if !(1..=most).contains(&plan.monsters) {
            return Err(Refusal::Monsters(most));
        }
        Ok(Self::set_up(plan, board, random))
    }

    pub(super) fn restarted(&self) -> Self {
        Self::set_up(self.plan, self.board.clone(), self.first_random.clone())
    }

    fn set_up(plan: HuntPlan, board: Board, random: Random) -> Self {
        let [player, corners @ ..] = board.corners();
        let mut hunt = Self {
            plan,
            board,
            first_random: random.clone(),
            random,
            state: GameState::Playing,
            player,
            monsters: Vec::new(),
            power: player,
            powers: 0,
            kills_needed: plan.monsters,
            seen: HashSet::new(),
            is_revealed: false,
            turns: 0,
            actions: Vec::new(),
        };
        for number in 0..plan.monsters {
            let is_far =
                |room: Room| room.row > plan.size.rows / 2 || room.col > plan.size.cols / 2;
            let room = corners.get(number).copied().unwrap_or_else(|| hunt.empty_room(is_far));
            hunt.monsters.push(Monster { room, heading: None });
        }
        hunt.power = hunt.empty_room(|_| true);
        hunt.look_around();
        hunt
    }

    pub const fn plan(&self) -> HuntPlan {
        self.plan
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub const fn state(&self) -> GameState {
        self.state
    }

    pub const fn player(&self) -> Room {
        self.player
    }

    pub fn monsters(&self) -> impl ExactSizeIterator<Item = Room> {
        self.monsters.iter().map(|monster| monster.room)
    }

    pub const fn power(&self) -> Room {
        self.power
    }

    pub const fn powers(&self) -> u32 {
        self.powers
    }

    pub const fn kills_needed(&self) -> usize {
        self.kills_needed
    }

    pub(super) const fn turns(&self) -> usize {
        self.turns
    }

    pub(super) fn actions(&self) -> &[PlayerAction] {
        &self.actions
    }

    pub fn sight(&self, room: Room) -> RoomContent {
        let is_outer = self.plan.size.is_on_border(room);
        let is_clear =
            self.is_revealed || self.state != GameState::Playing || self.seen.contains(&room);
        match room {
            _ if room == self.player && self.state == GameState::Lost => RoomContent::Eaten,
            _ if room == self.player => RoomContent::Player,
            _ if self.has_monster(room) => RoomContent::Monster,
            _ if room == self.power => RoomContent::Power,
            _ if !is_outer && !is_clear => RoomContent::Fog,
            _ if self.board.maze().is_floor(room) => RoomContent::Floor,
            _ => RoomContent::Wall,
        }
    }

    pub(super) fn hint(&self) -> Option<Direction> {
        let goals = if self.powers > 0 { self.monsters().collect() } else { vec![self.power] };
        self.board.search(self.player, &goals).first_move()
    }

    pub(super) fn act(&mut self, action: PlayerAction) -> Vec<Event> {
        let mut events = Vec::new();
        match action {
            PlayerAction::Go(direction)
                if !self.board.maze().is_floor(self.player.towards(direction)) =>
            {
                return vec![Event::HitWall(direction)];
            }
            PlayerAction::Go(direction) => self.take_turn(direction, &mut events),
            PlayerAction::Reveal => {
                self.is_revealed = true;
                events.push(Event::Revealed);
            }
            PlayerAction::Cheat => {
                self.kills_needed = 1;
                events.push(Event::Cheated);
            }
        }
        self.actions.push(action);
        events
    }

    fn take_turn(&mut self, direction: Direction, events: &mut Vec<Event>) {
        self.turns += 1;
        self.player = self.player.towards(direction);
        self.look_around();
        if self.player == self.power {
            self.powers += 1;
            self.power = self.empty_room(|_| true);
            events.push(Event::GotPower);
        }
        // We check before and after the monsters move, so a monster cannot pass through the player.
        self.meet_monsters(events);
        if self.state == GameState::Playing {
            if self.plan.chase {
                self.chase()
            } else {
                self.wander()
            }
            self.meet_monsters(events);
        }
    }

    fn meet_monsters(&mut self, events: &mut Vec<Event>) {
        while self.state == GameState::Playing
            && let Some(met) = self.monsters.iter().position(|monster| monster.room == self.player)
        {
            if self.powers == 0 {
                self.state = GameState::Lost;
                return;
            }
            self.powers -= 1;
            self.monsters.remove(met);
            self.kills_needed -= 1;
            events.push(Event::Killed);
            if self.kills_needed == 0 {
                self.state = GameState::Won;
            }
        }
    }

    fn wander(&mut self) {
        for monster in &mut self.monsters {
            let back = monster.heading.map(Direction::opposite);
            let onward: Vec<Direction> = self
                .board
                .maze()
                .open_sides(monster.room)
                .filter(|&side| Some(side) != back)
                .collect();
            monster.heading = self.random.pick(&onward).or(back);
            monster.room = monster.heading.map_or(monster.room, |side| monster.room.towards(side));
        }
    }

    fn chase(&mut self) {
        if self.turns.is_multiple_of(2) {
            // One search from the player gives every room a parent that is one move nearer.
            let from_player = self.board.search(self.player, &[]);
            for monster in &mut self.monsters {
                monster.heading = from_player.parent_side(monster.room);
                monster.room =
                    monster.heading.map_or(monster.room, |side| monster.room.towards(side));
            }
        }
    }

    fn look_around(&mut self) {
        let Room { row, col } = self.player;
        self.seen.extend(
            Size { cols: 3, rows: 3 }
                .rooms()
                .map(|near| Room { row: row + near.row - 1, col: col + near.col - 1 }),
        );
    }

    fn has_monster(&self, room: Room) -> bool {
        self.monsters().any(|monster| monster == room)
    }

    /// A random `wanted` floor room with nobody in it. The limit on monsters leaves many.
    fn empty_room(&mut self, wanted: impl Fn(Room) -> bool) -> Room {
        loop {
            let room = self.board.floor()[self.random.below(self.board.floor().len())];
            if wanted(room) && room != self.player && !self.has_monster(room) {
                return room;
            }
        }
    }
}
