//! What a function asks of its registers, beyond what their types do.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use smallvec::SmallVec;

use super::{PhysicalRegister, RegisterClass, RegisterFile};
use crate::ir::Scalar;
use crate::machine::VirtualRegister;

#[derive(Clone, Default)]
pub struct Constraints {
    /// A register's class, where that is not its type's.
    pub classes: SecondaryMap<VirtualRegister, Option<RegisterClass>>,
    /// The number of each precoloured register.
    pub numbers: SecondaryMap<VirtualRegister, Option<u32>>,
    /// Registers of different classes that must get one number. A register is in one tuple at most.
    pub tuples: Vec<SmallVec<[VirtualRegister; 4]>>,
    /// Given to nothing but what is precoloured with them, such as a range that is indexed at run time.
    pub reserved: Vec<PhysicalRegister>,
}

impl Constraints {
    pub fn classes(
        &self,
        types: &PrimaryMap<VirtualRegister, Scalar>,
        file: &dyn RegisterFile,
    ) -> PrimaryMap<VirtualRegister, RegisterClass> {
        types.iter().map(|(register, &ty)| self.classes[register].unwrap_or_else(|| file.class_of(ty))).collect()
    }
}
