//! Files in the repository that are made from the judge's own definitions. Tests keep them current.

mod current;
mod large;
mod pitfalls_page;
mod schema;
