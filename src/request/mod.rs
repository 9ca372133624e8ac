//! The one way in. The command, a project file and the browser app each make a [`Request`], and
//! [`plan`] turns it into named outputs. Every rule of the product that is not layout is here.

pub mod answers;
pub mod app;
pub mod choices;
pub mod input;
pub mod listing;
mod making;
pub mod outcome;
mod planner;
pub mod stored;

pub use choices::kind::Kind;
pub use choices::values::Request;
pub use input::files::Files;
pub use outcome::output::Output;
pub use outcome::plan::Plan;
pub use planner::plan;
