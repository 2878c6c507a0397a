//! The view that was drawn last, as a way to draw it again for `save screen`.

use std::rc::Rc;

use crate::demo::Demo;
use crate::search::Search;
use crate::view::comparison::Contender;
use crate::view::{Screen, Text, View};

type DrawSearch = dyn Fn(&Search, Screen) -> Text;

/// Those of the search and the demo queue hold no copy, and so show them as they are by then.
#[derive(Clone)]
pub enum LastView {
    Grid(View),
    Comparison(Rc<[Contender]>),
    OfSearch(Rc<DrawSearch>),
    OfDemo(fn(&Demo, Screen) -> Text),
    Game,
    /// One that holds all that it shows.
    Fixed(Rc<dyn Fn(Screen) -> Text>),
}
