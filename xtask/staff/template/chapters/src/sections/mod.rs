pub mod SECTION;

#[cfg(doctest)]
#[doc = include_str!("../../SECTION.md")]
mod lessons {}
