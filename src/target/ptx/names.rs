//! PTX identifiers for a module's symbols, and for the compiler's own names among them.
//!
//! A name that other modules can see is kept or refused. An internal one is mangled where PTX does not allow it.

use std::fmt::Write;

use crate::error::{Error, Result};
use crate::hash::{HashMap, HashSet};
use crate::ir::{Linkage, Module, Symbol};

/// Words that ptxas takes as keywords or defines itself, and how the names of its own tables and routines start.
const RESERVED: [&str; 4] = ["WARP_SZ", "function_name", "inlined_at", "A7"];
const RESERVED_PREFIXES: [&str; 4] = ["__UDT", "__UFT", "__cuda_sm", "__nv_reservedSMEM"];

pub struct Names {
    symbols: HashMap<Symbol, String>,
    taken: HashSet<String>,
}

fn is_legal(name: &str) -> bool {
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
    let starts_well = matches!(name.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', ..] | [b'_' | b'$', _, ..]);
    let is_reserved = RESERVED.contains(&name) || RESERVED_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
    starts_well && name.bytes().all(is_letter) && !is_reserved
}

fn mangle(name: &str) -> String {
    name.bytes().fold(String::from("_$"), |mut mangled, byte| {
        let _ = match byte {
            b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => write!(mangled, "{}", char::from(byte)),
            _ => write!(mangled, "${byte:02X}"),
        };
        mangled
    })
}

impl Names {
    pub fn new(module: &Module) -> Result<Self> {
        let globals = module.globals.iter().map(|(id, it)| (Symbol::Global(id), it.linkage, it.location));
        let functions = module.functions.iter().map(|(id, it)| {
            // The host finds a kernel by its name, whatever its linkage.
            (Symbol::Function(id), if it.is_kernel { Linkage::External } else { it.linkage }, it.location)
        });
        let (legal, illegal): (Vec<_>, Vec<_>) =
            globals.chain(functions).partition(|it| is_legal(module.name_of(it.0)));
        let symbols: HashMap<Symbol, String> = legal.iter().map(|it| (it.0, module.name_of(it.0).into())).collect();
        let mut names = Self { taken: symbols.values().cloned().collect(), symbols };
        for (symbol, linkage, location) in illegal {
            let name = module.name_of(symbol);
            if linkage != Linkage::Internal {
                let rule = "PTX takes letters, digits, `_` and `$`, ptxas keeps a few names, and only an internal symbol can be renamed";
                return Err(Error::unsupported(format!("the name {name:?}: {rule}")).at(location));
            }
            let mangled = names.unused(mangle(name));
            names.taken.insert(mangled.clone());
            names.symbols.insert(symbol, mangled);
        }
        Ok(names)
    }

    pub fn of(&self, symbol: Symbol) -> &str {
        &self.symbols[&symbol]
    }

    /// The name, changed if need be so that it hides no symbol.
    pub fn unused(&self, mut name: String) -> String {
        while self.taken.contains(&name) {
            name.push('$');
        }
        name
    }
}
