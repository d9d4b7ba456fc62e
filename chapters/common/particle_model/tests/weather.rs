use approx::assert_relative_eq;
use particle_model::weather::{
    DVec2, Emitter, LEAST_MASS, Particle, Spread, Stream, Weather, dvec2,
};

fn emitter(weather: Weather) -> Emitter {
    Emitter::new(weather, Stream::xoshiro(5, weather.stream))
}

#[test]
fn each_preset_is_born_and_heads_where_its_numbers_say() {
    let wanted = [
        (dvec2(96.0, -3.0), dvec2(0.3, 2.0), dvec2(2.0, 7.0)),
        (dvec2(96.0, 112.0), dvec2(0.0, -1.0), dvec2(0.571, -1.886)),
        (dvec2(40.0, 72.0), dvec2(0.1, -0.05), dvec2(0.6, 0.083)),
        (dvec2(56.0, -2.0), dvec2(0.5, 0.4), dvec2(0.5, 0.417)),
    ];
    for ((name, weather), (at, velocity, steady)) in Weather::ALL.into_iter().zip(wanted) {
        assert_eq!((weather.at.middle, weather.velocity.middle), (at, velocity), "{name}");
        let mut particle = Particle { mass: weather.mass.middle, ..Particle::default() };
        (0..500).for_each(|_| weather.advance(&mut particle));
        assert!(particle.velocity.abs_diff_eq(steady, 1e-3) && weather.is_stable(), "{name}");
    }
}

#[test]
fn a_tick_divides_by_the_mass_and_moves_with_the_new_velocity() {
    let (position, velocity) = (dvec2(10.0, 20.0), dvec2(0.3, 2.0));
    let mut drop = Particle { position, velocity, mass: 0.5, ..Particle::default() };
    Weather::RAIN.advance(&mut drop);
    assert!(drop.position.abs_diff_eq(dvec2(10.47, 22.15), 1e-12));
}

#[test]
fn stability_ends_where_the_air_is_twice_the_lightest_mass() {
    let with =
        |air, middle, width| Weather { air, mass: Spread { middle, width }, ..Weather::RAIN };
    assert!(with(0.4, 0.3, 0.1).is_stable() && !with(0.41, 0.3, 0.1).is_stable());
    assert!(with(0.1, 1.0, 5.0).is_stable() && !with(0.11, 1.0, 5.0).is_stable());
}

#[test]
fn a_colour_runs_from_birth_to_death_and_stops_there() {
    let (start_color, end_color) = ([1.0, 0.25, 0.5, 1.0], [0.5, 0.75, 0.5, 0.0]);
    let weather = Weather { start_color, end_color, ..Weather::RAIN };
    let particle = Particle { born: 10, dies: 50, ..Particle::default() };
    let colors = [0, 20, 99].map(|tick| weather.color(&particle, tick));
    assert_eq!(colors, [start_color, [0.875, 0.375, 0.5, 0.75], end_color]);
}

#[test]
fn a_fraction_of_a_birth_is_carried() {
    for (rate, wanted) in
        [(0.1, [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]), (2.25, [2, 2, 2, 3, 2, 2, 2, 3, 2, 2])]
    {
        let mut emitter = emitter(Weather { rate, ..Weather::RAIN });
        assert_eq!(wanted.map(|_| emitter.due()), wanted);
    }
}

#[test]
fn a_draw_takes_six_numbers_in_order_and_none_for_a_width_of_zero() {
    let mut rain = emitter(Weather::RAIN);
    let mut stream = rain.stream.clone();
    let [x, y, vx, vy, mass, life] = [(); 6].map(|()| 2.0 * stream.unit() - 1.0);
    let drop = rain.draw(10, 3);
    assert!(drop.position.abs_diff_eq(dvec2(96.0 + 99.0 * x, -3.0 + 3.0 * y), 1e-12));
    assert!(drop.velocity.abs_diff_eq(dvec2(0.3 + 0.1 * vx, 2.0 + 0.4 * vy), 1e-12));
    assert_relative_eq!(drop.mass, 1.0 + 0.3 * mass);
    assert_eq!((drop.serial, drop.born, drop.dies), (3, 10, (36.0 + 6.0 * life).round() as u64));

    (rain.weather.at.width, rain.weather.velocity.width) = (DVec2::ZERO, DVec2::ZERO);
    rain.weather.mass = Spread { middle: 0.0, width: 0.0 };
    rain.weather.life = Spread { middle: 0, width: 0 };
    let least = rain.draw(10, 4);
    assert_eq!((least.mass, least.dies, rain.stream), (LEAST_MASS, 11, stream));
}

/// The first is from fixtures/04-weather/streams.py, and the second from the published bits.
#[test]
fn both_generators_begin_as_they_should() {
    assert_relative_eq!(Stream::xoshiro(5, 7).unit(), 0.2783647, epsilon = 1e-7);
    let low_53 = 0xC4F5_A586_56EE_F510_u64 & 0x1F_FFFF_FFFF_FFFF;
    assert_eq!(Stream::go_pcg(1, 2).unit(), low_53 as f64 * f64::EPSILON / 2.0);
}
