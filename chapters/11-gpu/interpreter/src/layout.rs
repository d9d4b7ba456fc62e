//! Where the words of a value lie.
//!
//! A buffer has WGSL's layout, with its padding. Everywhere else a shader cannot see the layout, so
//! the words follow each other with no gaps.

use naga::{
    ArraySize, Handle, Module, Type, TypeInner, VectorSize, common::wgsl::TypeContext,
    proc::Layouter,
};

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub module: &'a Module,
    pub is_padded: bool,
}

impl Layout<'_> {
    /// An array without a length counts as one element.
    pub fn size(self, ty: &TypeInner) -> usize {
        match *ty {
            TypeInner::Vector { size, .. } => size as usize,
            TypeInner::Matrix { columns, .. } => columns as usize * self.stride(ty),
            TypeInner::Array { size, .. } => length(size).saturating_mul(self.stride(ty)),
            TypeInner::Struct { span, .. } if self.is_padded => span as usize / 4,
            TypeInner::Struct { ref members, .. } => self.offset(ty, members.len()),
            _ => 1,
        }
    }

    /// From one element of a vector, a matrix or an array to the next.
    pub fn stride(self, ty: &TypeInner) -> usize {
        match *ty {
            TypeInner::Matrix { rows: VectorSize::Tri, .. } if self.is_padded => 4,
            TypeInner::Matrix { rows, .. } => rows as usize,
            TypeInner::Array { stride, .. } if self.is_padded => stride as usize / 4,
            TypeInner::Array { base, .. } => self.size(self.inner(base)),
            _ => 1,
        }
    }

    /// Of a member or an element.
    pub fn offset(self, ty: &TypeInner, index: usize) -> usize {
        match ty {
            TypeInner::Struct { members, .. } if self.is_padded => {
                members[index].offset as usize / 4
            }
            TypeInner::Struct { members, .. } => {
                let sizes = members[..index].iter().map(|member| self.size(self.inner(member.ty)));
                sizes.fold(0, usize::saturating_add)
            }
            _ => index * self.stride(ty),
        }
    }

    /// The offset of each scalar, in order.
    pub fn scalars(self, ty: &TypeInner) -> Vec<usize> {
        let within = |index: usize, inner: &[usize]| {
            let start = self.offset(ty, index);
            inner.iter().map(|offset| start + offset).collect::<Vec<_>>()
        };
        let repeated = |times: usize, inner: Vec<usize>| {
            (0..times).flat_map(|index| within(index, &inner)).collect()
        };
        match *ty {
            TypeInner::Matrix { columns, rows, .. } => {
                repeated(columns as usize, (0..rows as usize).collect())
            }
            TypeInner::Array { base, size, .. } => {
                repeated(length(size), self.scalars(self.inner(base)))
            }
            TypeInner::Struct { ref members, .. } => (members.iter().enumerate())
                .flat_map(|(index, member)| within(index, &self.scalars(self.inner(member.ty))))
                .collect(),
            _ => (0..self.size(ty)).collect(),
        }
    }

    fn inner(&self, ty: Handle<Type>) -> &TypeInner {
        &self.module.types[ty].inner
    }
}

fn length(size: ArraySize) -> usize {
    if let ArraySize::Constant(length) = size { length.get() as usize } else { 1 }
}

/// The elements of a buffer's array, for a verdict. All numbers are in bytes.
#[derive(Clone, Debug)]
pub struct StructLayout {
    pub size: u32,
    pub alignment: u32,
    /// Empty if the elements are not structs.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub name: String,
    pub type_name: String,
    pub offset: u32,
    pub size: u32,
}

impl StructLayout {
    pub(crate) fn of_elements(module: &Module, array: Handle<Type>) -> Option<Self> {
        let TypeInner::Array { base, stride, .. } = module.types[array].inner else { return None };
        let mut layouts = Layouter::default();
        layouts.update(module.to_ctx()).ok()?;
        let members = match &module.types[base].inner {
            TypeInner::Struct { members, .. } => &members[..],
            _ => &[],
        };
        let members = members.iter().map(|member| Member {
            name: member.name.clone().unwrap_or_default(),
            type_name: module.to_ctx().type_to_string(member.ty),
            offset: member.offset,
            size: layouts[member.ty].size,
        });
        Some(Self {
            size: stride,
            alignment: layouts[base].alignment * 1,
            members: members.collect(),
        })
    }
}
