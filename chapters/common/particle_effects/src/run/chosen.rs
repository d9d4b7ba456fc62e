//! A loop over some of the items of a block, with no branch for each item.
//!
//! Dead particles lie at random among the living, so the processor could not predict such a branch.

pub const BLOCK: usize = 64;

/// The indices, in order, of the first [`BLOCK`] items for which `is_chosen` is true.
#[inline]
pub fn chosen<T: Copy>(
    items: &[T],
    is_chosen: impl Fn(T) -> bool,
) -> impl ExactSizeIterator<Item = usize> {
    let mut flags = [0_u8; BLOCK];
    flags.iter_mut().zip(items).for_each(|(flag, &item)| *flag = is_chosen(item).into());
    // The product gathers the lowest bits of eight bytes in its highest byte.
    let bits =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let mut mask = flags.as_chunks().0.iter().rfold(0, |mask: u64, eight| mask << 8 | bits(eight));
    (0..mask.count_ones()).map(move |_| {
        let index = mask.trailing_zeros() as usize % BLOCK;
        mask &= mask - 1;
        index
    })
}

#[test]
fn it_chooses_what_a_filter_would() {
    for length in [0, 1, 9, 63, 64] {
        let items: Vec<usize> = (0..length).collect();
        for divisor in [1, 3, 7, 99] {
            let wanted = items.iter().copied().filter(|item| item % divisor == 0);
            assert!(chosen(&items, |item| item % divisor == 0).eq(wanted));
        }
    }
}
