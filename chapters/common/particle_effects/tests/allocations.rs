//! A player reserves its memory at the start.

use particle_check::allocations;
use particle_effects::{Effect, Player, Ready};

#[test]
fn no_step_allocates() {
    let greedy = "budget = 300\nrepeat = 0.1\n[[layer]]\nname = 'a'\nrate = 9000\nlife = [0.01, 0.1]\n\
        bursts = [{ at = 2, count = 9 }]\nchains = [{ on = 'death', layer = 'a', count = 2 }]";
    for effect in
        Ready::ALL.map(Ready::effect).into_iter().chain([Effect::from_toml(greedy).unwrap()])
    {
        let mut player = Player::new(&effect, 1).unwrap();
        (0..20).for_each(|x| player.burst_at([x as f32, 0.0]));
        let mut sprites = Vec::with_capacity(20_000);
        let ((), allocated) = allocations(|| {
            for frame in 0..300 {
                player.move_to([frame as f32, 200.0]);
                player.update(1.0 / 50.0);
                player.sprites(&mut sprites);
            }
        });
        assert_eq!((allocated.count, sprites.is_empty()), (0, false));
    }
    assert_eq!(allocations(|| std::hint::black_box(vec![1])).1.count, 1);
}
