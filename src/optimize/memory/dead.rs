//! Removes stores that nothing can read: those that their block overwrites, and those to a stack object that is never read.

use cranelift_entity::EntitySet;

use super::aliases::{Aliases, Effect, Location};
use crate::analysis::Object;
use crate::ir::{Function, Value};

/// How many later stores a store is compared with.
const MOST_PENDING: usize = 48;

pub fn remove_dead_stores(function: &mut Function, aliases: &Aliases) -> bool {
    let mut read = EntitySet::<Value>::new();
    for value in function.instructions() {
        if let Effect::Read(Location { object: Object::Stack(alloca), .. }) = aliases.effect(function, value) {
            read.insert(alloca);
        }
    }
    let is_unread = |object| aliases.is_private(object) && matches!(object, Object::Stack(it) if !read.contains(it));
    let mut dead = EntitySet::<Value>::new();
    for values in function.blocks.values() {
        let mut overwritten = Vec::<Location>::new();
        for &value in values.iter().rev() {
            match aliases.effect(function, value) {
                Effect::None => {}
                Effect::Any => overwritten.clear(),
                Effect::Read(location) => overwritten.retain(|later| !aliases.may_overlap(later, &location)),
                Effect::Write(location) if is_unread(location.object) || overwritten.contains(&location) => {
                    dead.insert(value);
                }
                Effect::Write(location) => {
                    overwritten.truncate(MOST_PENDING - 1);
                    overwritten.insert(0, location);
                }
            }
        }
    }
    function.blocks.values_mut().for_each(|values| values.retain(|&value| !dead.contains(value)));
    !dead.is_empty()
}
