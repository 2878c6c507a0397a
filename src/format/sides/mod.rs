//! Mazes that list each room's walls. The readers of both formats use one [`builder`].

mod builder;
mod hex;
mod pyamaze;

pub use hex::HEX;
pub use pyamaze::PYAMAZE;
