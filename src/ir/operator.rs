//! Pure operators on scalars, which apply lane by lane to vectors. The IR, the rules and the e-graph share them.

/// Which of the four outcomes of comparing two floats make a comparison true. The bits are LLVM's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FloatPredicate(pub u8);

impl FloatPredicate {
    pub const EQUAL: u8 = 1;
    pub const GREATER: u8 = 2;
    pub const LESS: u8 = 4;
    pub const UNORDERED: u8 = 8;
    const NAMES: [&str; 16] = [
        "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une",
        "true",
    ];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|each| *each == name).map(|bits| Self(bits as u8))
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[usize::from(self.0)]
    }
}

/// How an operator's operand types relate to its result type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// So many integers of the result's type.
    Integer(usize),
    /// So many floats of the result's type.
    Float(usize),
    /// Two integers, pointers or floats of one type; the result is `i1`.
    Compare,
    /// An `i1` and two values of the result's type.
    Select,
    /// One value of the result's type, whatever that is.
    Same,
    /// One value of another type.
    Cast,
    /// Two integers half as wide as the result.
    Pair,
    /// A pointer of the result's type and an integer of its width.
    Offset,
}

macro_rules! operators {
    ($($(#[$documentation:meta])* $variant:ident $name:literal $shape:expr;)*) => {
        /// In the IR an operator means what LLVM says, poison included. In rules it is total: see `docs/rules.md`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Operator {
            $($(#[$documentation])* $variant,)*
            FloatCompare(FloatPredicate),
        }

        impl Operator {
            /// LLVM's name for the instruction, predicate or intrinsic, where it has one.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::FloatCompare(_) => "fcmp",
                }
            }

            /// The inverse of [`Self::name`], but for `fcmp`, which needs its predicate.
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub fn shape(self) -> Shape {
                use Shape::*;
                match self {
                    $(Self::$variant => $shape,)*
                    Self::FloatCompare(_) => Compare,
                }
            }
        }
    };
}

operators! {
    Add "add" Integer(2);
    Subtract "sub" Integer(2);
    Multiply "mul" Integer(2);
    DivideUnsigned "udiv" Integer(2);
    DivideSigned "sdiv" Integer(2);
    RemainderUnsigned "urem" Integer(2);
    RemainderSigned "srem" Integer(2);
    And "and" Integer(2);
    Or "or" Integer(2);
    Xor "xor" Integer(2);
    ShiftLeft "shl" Integer(2);
    ShiftRightUnsigned "lshr" Integer(2);
    ShiftRightSigned "ashr" Integer(2);
    MinimumUnsigned "umin" Integer(2);
    MaximumUnsigned "umax" Integer(2);
    MinimumSigned "smin" Integer(2);
    MaximumSigned "smax" Integer(2);
    AddSaturatingUnsigned "uadd.sat" Integer(2);
    AddSaturatingSigned "sadd.sat" Integer(2);
    SubtractSaturatingUnsigned "usub.sat" Integer(2);
    SubtractSaturatingSigned "ssub.sat" Integer(2);
    /// The upper half of the double-width product. LLVM has no such instruction.
    MultiplyHighUnsigned "umulh" Integer(2);
    MultiplyHighSigned "smulh" Integer(2);
    FunnelLeft "fshl" Integer(3);
    FunnelRight "fshr" Integer(3);
    /// This and the two counts are defined for every input: the intrinsics' flag that allows poison is dropped.
    Absolute "abs" Integer(1);
    LeadingZeros "ctlz" Integer(1);
    TrailingZeros "cttz" Integer(1);
    PopulationCount "ctpop" Integer(1);
    ByteSwap "bswap" Integer(1);
    BitReverse "bitreverse" Integer(1);

    /// `ugt`, `uge`, `sgt` and `sge` are the comparisons below with their operands exchanged.
    Equal "eq" Compare;
    NotEqual "ne" Compare;
    LessUnsigned "ult" Compare;
    LessOrEqualUnsigned "ule" Compare;
    LessSigned "slt" Compare;
    LessOrEqualSigned "sle" Compare;

    FloatAdd "fadd" Float(2);
    FloatSubtract "fsub" Float(2);
    FloatMultiply "fmul" Float(2);
    FloatDivide "fdiv" Float(2);
    FloatRemainder "frem" Float(2);
    FloatNegate "fneg" Float(1);
    FloatAbsolute "fabs" Float(1);
    CopySign "copysign" Float(2);
    FusedMultiplyAdd "fma" Float(3);
    /// Fused or not, as the compiler likes.
    MultiplyAdd "fmuladd" Float(3);
    SquareRoot "sqrt" Float(1);
    /// Ignores a NaN operand, and orders -0 below +0. Also stands for `llvm.minimumnum`.
    MinimumNumber "minnum" Float(2);
    MaximumNumber "maxnum" Float(2);
    /// Gives NaN for a NaN operand, and orders -0 below +0.
    Minimum "minimum" Float(2);
    Maximum "maximum" Float(2);
    Floor "floor" Float(1);
    Ceiling "ceil" Float(1);
    RoundTowardZero "ftrunc" Float(1);
    /// Also stands for `llvm.rint` and `llvm.nearbyint`.
    RoundEven "roundeven" Float(1);
    RoundAway "round" Float(1);
    Canonicalize "canonicalize" Float(1);
    Exp2 "exp2" Float(1);
    Log2 "log2" Float(1);
    Sine "sin" Float(1);
    Cosine "cos" Float(1);

    Select "select" Select;
    Freeze "freeze" Same;

    Truncate "trunc" Cast;
    ZeroExtend "zext" Cast;
    SignExtend "sext" Cast;
    FloatTruncate "fptrunc" Cast;
    FloatExtend "fpext" Cast;
    FloatToUnsigned "fptoui" Cast;
    FloatToSigned "fptosi" Cast;
    FloatToUnsignedSaturating "fptoui.sat" Cast;
    FloatToSignedSaturating "fptosi.sat" Cast;
    UnsignedToFloat "uitofp" Cast;
    SignedToFloat "sitofp" Cast;
    /// The one cast that is not lane by lane: it may change the number of lanes.
    Bitcast "bitcast" Cast;
    PointerToInteger "ptrtoint" Cast;
    IntegerToPointer "inttoptr" Cast;
    SpaceCast "addrspacecast" Cast;

    /// A pointer plus a number of bytes: what `prepare` makes of `getelementptr`.
    Offset "offset" Offset;
    /// An integer from its low and high halves, and the halves of one.
    Pair "pair" Pair;
    Low "low" Cast;
    High "high" Cast;
}

impl Operator {
    pub fn arity(self) -> usize {
        match self.shape() {
            Shape::Integer(count) | Shape::Float(count) => count,
            Shape::Same | Shape::Cast => 1,
            Shape::Compare | Shape::Pair | Shape::Offset => 2,
            Shape::Select => 3,
        }
    }

    /// Whether the first two operands may be exchanged.
    pub fn commutes(self) -> bool {
        use Operator::*;
        match self {
            FloatCompare(FloatPredicate(bits)) => {
                (bits & FloatPredicate::GREATER == 0) == (bits & FloatPredicate::LESS == 0)
            }
            Add | Multiply | And | Or | Xor | Equal | NotEqual => true,
            MinimumUnsigned | MaximumUnsigned | MinimumSigned | MaximumSigned => true,
            AddSaturatingUnsigned | AddSaturatingSigned | MultiplyHighUnsigned | MultiplyHighSigned => true,
            FloatAdd | FloatMultiply | FusedMultiplyAdd | MultiplyAdd => true,
            MinimumNumber | MaximumNumber | Minimum | Maximum => true,
            _ => false,
        }
    }
}
