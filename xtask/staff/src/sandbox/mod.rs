//! The guards for somebody else's answer.
//!
//! On Linux a command is wrapped in up to three others: `bwrap` hides the machine, or else Landlock
//! closes it; `setpriv` gives up being root, for whom no limit on threads holds; and `prlimit` sets
//! the limits. The checks then filter their own system calls.

pub mod choice;
mod confinement;
#[cfg(target_os = "linux")]
mod filter;
mod guard;
#[cfg(target_os = "linux")]
mod landlock;
#[cfg(target_os = "linux")]
mod linux;

pub use confinement::Confinement;
pub use guard::enter_landlock;
