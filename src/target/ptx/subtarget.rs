//! The chips, the PTX versions, and what each allows.

use std::fmt;

use crate::error::{Error, Result};
use crate::ir::Operator;

/// A PTX ISA version, as ten times the major number plus the minor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// The last minor version of each major one.
const LAST_VERSIONS: [u32; 6] = [43, 51, 65, 78, 88, 95];

/// Each chip's name and lowest PTX version. A chip has the features of every chip with a lower number.
const CHIPS: &[(&str, u32)] = &[
    ("sm_50", 40),
    ("sm_52", 41),
    ("sm_53", 42),
    ("sm_60", 50),
    ("sm_61", 50),
    ("sm_62", 50),
    ("sm_70", 60),
    ("sm_72", 61),
    ("sm_75", 63),
    ("sm_80", 70),
    ("sm_86", 71),
    ("sm_87", 74),
    ("sm_88", 90),
    ("sm_89", 78),
    ("sm_90", 78),
    ("sm_90a", 80),
    ("sm_100", 86),
    ("sm_100a", 86),
    ("sm_100f", 88),
    ("sm_101", 86),
    ("sm_101a", 86),
    ("sm_101f", 88),
    ("sm_103", 88),
    ("sm_103a", 88),
    ("sm_103f", 88),
    ("sm_107", 94),
    ("sm_107a", 94),
    ("sm_107f", 94),
    ("sm_110", 90),
    ("sm_110a", 90),
    ("sm_110f", 90),
    ("sm_120", 87),
    ("sm_120a", 87),
    ("sm_120f", 88),
    ("sm_121", 88),
    ("sm_121a", 88),
    ("sm_121f", 88),
];

/// The oldest chip that current versions of ptxas take.
const DEFAULT_CHIP: &str = "sm_75";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtarget {
    name: &'static str,
    number: u32,
    lowest: Version,
    /// The version that was asked for. Without one, the output has the lowest that its instructions allow.
    fixed: Option<Version>,
    pub address_bits: u32,
    /// The operators on `float` that may be approximated even without the `afn` flag.
    pub approximates: Vec<Operator>,
}

fn chip_number(name: &str) -> Option<u32> {
    name.strip_prefix("sm_")?.trim_end_matches(['a', 'f']).parse().ok()
}

/// The version that a feature such as `ptx78` names.
pub fn version_of(feature: &str) -> Option<Version> {
    let number: u32 = feature.strip_prefix("ptx")?.parse().ok()?;
    LAST_VERSIONS.iter().any(|&last| last / 10 == number / 10 && number <= last).then_some(Version(number))
}

impl Subtarget {
    /// `attributes` are those of llc's `-mattr`, such as `+ptx80`.
    pub fn new(chip: Option<&str>, attributes: &[String], address_bits: u32) -> Result<Self> {
        let chip = chip.unwrap_or(DEFAULT_CHIP);
        let (Some(&(name, lowest)), Some(number)) = (CHIPS.iter().find(|each| each.0 == chip), chip_number(chip))
        else {
            let names: Vec<&str> = CHIPS.iter().map(|each| each.0).collect();
            return Err(Error::unsupported(format!("the chip `{chip}`; the chips are {}", names.join(", "))));
        };
        let mut subtarget =
            Self { name, number, lowest: Version(lowest), fixed: None, address_bits, approximates: Vec::new() };
        for attribute in attributes {
            let feature = attribute.trim_start_matches(['+', '-']);
            match version_of(feature) {
                Some(version) if !attribute.starts_with('-') => subtarget.fixed = subtarget.fixed.max(Some(version)),
                Some(_) => {}
                // clang lists the chip among the features too.
                None if feature == name => {}
                None if attribute == "+approx-div" => subtarget.approximates.push(Operator::FloatDivide),
                None if attribute == "+approx-sqrt" => subtarget.approximates.push(Operator::SquareRoot),
                None => {
                    return Err(Error::unsupported(format!(
                        "the attribute `{attribute}` for {name}; try one like `+ptx80`"
                    )));
                }
            }
        }
        match subtarget.fixed {
            Some(fixed) if fixed < subtarget.lowest => {
                Err(Error::invalid(format!("{name} needs PTX {} or later, not {fixed}", subtarget.lowest)))
            }
            _ => Ok(subtarget),
        }
    }

    /// Every chip, with no version asked for and with each that it can have.
    pub fn all() -> impl Iterator<Item = Self> {
        CHIPS.iter().filter_map(|(name, _)| Self::new(Some(name), &[], 64).ok()).flat_map(|chip| {
            let numbers = chip.lowest.0..=LAST_VERSIONS[LAST_VERSIONS.len() - 1];
            let versions = numbers.filter_map(|number| version_of(&format!("ptx{number}")));
            std::iter::once(None).chain(versions.map(Some)).map(move |fixed| Self { fixed, ..chip.clone() })
        })
    }

    /// Whether something that came with this chip and this version can be used.
    pub fn has(&self, chip: u32, version: Version) -> bool {
        self.number >= chip && self.fixed.is_none_or(|fixed| fixed >= version)
    }

    /// 90 for sm_90 and for sm_90a.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Whether this has all that a chip has. What a chip such as sm_90a adds, no later one has.
    pub fn is_chip(&self, chip: &str) -> bool {
        if chip.ends_with('a') {
            self.name == chip
        } else {
            chip_number(chip).is_some_and(|number| self.number >= number)
        }
    }

    /// Gives the version back, or says that `what` is not to be had.
    pub fn require(&self, what: &str, chip: u32, version: Version) -> Result<Version> {
        let refusal = || Error::unsupported(format!("{what} needs sm_{chip} and PTX {version}, or later"));
        self.has(chip, version).then_some(version).ok_or_else(refusal)
    }

    pub fn has_feature(&self, name: &str) -> Option<bool> {
        if let Some(bits @ ("32" | "64")) = name.strip_prefix("address") {
            return Some(bits.parse() == Ok(self.address_bits));
        }
        let of_version = version_of(name).map(|version| self.has(0, version));
        of_version.or_else(|| chip_number(name).map(|chip| self.has(chip, Version::default())))
    }

    pub fn preamble(&self, needed: Version) -> String {
        let version = self.fixed.unwrap_or(self.lowest.max(needed));
        format!(
            "// Generated by Coddle\n\n.version {version}\n.target {}\n.address_size {}\n",
            self.name, self.address_bits
        )
    }
}
