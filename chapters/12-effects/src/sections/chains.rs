use std::cell::{Cell, RefCell};

use particle_check::{Answer, InputError, Inputs, Probes, Row, Suite, Trial};
use particle_model::{Body, Vec2, vec2};

use crate::types::{Event, Particle, Rule};

type Advance<'a> = &'a dyn Fn(&mut Particle) -> bool;
type Child<'a> = &'a dyn Fn(&Particle, usize) -> Particle;
type Happening = (Event, Particle);
type Emit = fn(&mut Vec<Particle>, &[Happening], &[Rule], usize, Child<'_>) -> usize;

const EVENTS: [Event; 2] = [Event::Landed, Event::Died];

#[derive(Clone, Copy)]
pub struct Chains {
    pub step: fn(&mut Vec<Particle>, Advance<'_>) -> Vec<Happening>,
    pub emit: Emit,
}

/// A particle before a step, and whether it hits the ground in that step.
#[derive(Clone, Copy)]
struct Before {
    age: f32,
    life: f32,
    has_landed: bool,
    hits: bool,
}

/// What a step did. Each list holds the numbers of particles.
#[derive(Debug, Default)]
struct Stepped {
    advanced: Vec<usize>,
    landed: Vec<usize>,
    died: Vec<usize>,
    remaining: Vec<usize>,
    /// The remaining particles that have `has_landed` set.
    marked: Vec<usize>,
    /// Those whose copy, in an event or in the list, is not what `advance` made.
    stale_in_events: Vec<usize>,
    stale_in_list: Vec<usize>,
}

/// The arguments of `emit`. An event is given with the kind of its particle.
#[derive(Clone)]
struct Request {
    live: usize,
    budget: usize,
    events: Vec<(Event, usize)>,
    rules: Vec<Rule>,
}

/// Children that follow each other in the list, and have the same kind and the same parent.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Group {
    count: usize,
    kind: usize,
    /// The number of the parent's event, if the parent is in an event.
    event: Option<usize>,
}

/// What `emit` did.
#[derive(Debug)]
struct Emitted {
    children: Vec<Group>,
    dropped: usize,
    calls: usize,
    keeps_the_old: bool,
}

impl Emitted {
    fn born(&self) -> usize {
        self.children.iter().map(|group| group.count).sum()
    }
}

impl Chains {
    fn stepped(self, before: &[Before], dt: f32) -> Stepped {
        // A particle's kind is its number.
        let particle = |kind: usize| {
            let Before { age, life, has_landed, .. } = before[kind];
            let body = Body { age, ..Body::default() };
            Particle { body, life, has_landed, kind, ..Particle::default() }
        };
        let moved =
            |body: Body| Body { position: body.position + 10.0, age: body.age + dt, ..body };
        let advanced = RefCell::new(Vec::new());
        let mut particles = (0..before.len()).map(particle).collect();
        let events = (self.step)(&mut particles, &|one| {
            advanced.borrow_mut().push(one.kind);
            one.body = moved(one.body);
            before[one.kind].hits
        });

        let is_stale = |one: &Particle| one.body != moved(particle(one.kind).body);
        let in_events = |is_wanted: &dyn Fn(&Happening) -> bool| {
            sorted(events.iter().filter(|one| is_wanted(one)).map(|(_, one)| one.kind).collect())
        };
        let in_list = |is_wanted: &dyn Fn(&Particle) -> bool| {
            particles.iter().filter(|one| is_wanted(one)).map(|one| one.kind).collect()
        };
        Stepped {
            advanced: sorted(advanced.take()),
            landed: in_events(&|(event, _)| *event == Event::Landed),
            died: in_events(&|(event, _)| *event == Event::Died),
            remaining: in_list(&|_| true),
            marked: in_list(&|one| one.has_landed),
            stale_in_events: in_events(&|(_, one)| is_stale(one)),
            stale_in_list: in_list(&is_stale),
        }
    }

    fn try_step(self, trial: &mut Trial, before: &[Before], dt: f32, wanted: &Stepped) {
        let lines = before.iter().enumerate().map(|(number, one)| {
            let Before { age, life, has_landed, hits } = one;
            let hit = if *hits { "hits the ground" } else { "does not hit" };
            format!("\nparticle {number} (age {age}; life {life}; has_landed {has_landed}) {hit}")
        });
        trial.given(format!("`advance` adds {dt} to the age{}", lines.collect::<String>()));
        let got = self.stepped(before, dt);
        let all: Vec<_> = (0..before.len()).collect();
        for (label, wanted, got) in [
            ("particles advanced", &all, &got.advanced),
            ("particles in Landed events", &wanted.landed, &got.landed),
            ("particles in Died events", &wanted.died, &got.died),
            ("particles that remain", &wanted.remaining, &got.remaining),
            ("remaining with has_landed", &wanted.marked, &got.marked),
        ] {
            trial.equal(label, wanted, got);
        }
        for (label, stale) in [("events", &got.stale_in_events), ("list", &got.stale_in_list)] {
            trial.expect(&format!("bodies in the {label}"), stale.is_empty(), || {
                let got = format!("other bodies for particles {stale:?}");
                let wanted = "the bodies after one call of `advance`".to_owned();
                [wanted.clone(), if stale.is_empty() { wanted } else { got }]
            });
        }
    }

    fn emitted(self, request: &Request) -> Emitted {
        // The x of a particle is the number of its event. It is negative for the others.
        let at = |x: f32, kind| Particle {
            body: Body::new(vec2(x, 0.0), Vec2::ZERO),
            kind,
            ..Particle::default()
        };
        let old: Vec<_> = (0..request.live).map(|n| at(-1.0 - n as f32, n % 3)).collect();
        let events = request.events.iter().enumerate();
        let events: Vec<_> =
            events.map(|(n, &(event, kind))| (event, at(n as f32, kind))).collect();
        let (mut particles, calls) = (old.clone(), Cell::new(0));
        let child = |parent: &Particle, kind| {
            calls.set(calls.get() + 1);
            at(parent.body.position.x, kind)
        };
        let dropped = (self.emit)(&mut particles, &events, &request.rules, request.budget, &child);

        let children = particles.get(old.len()..).unwrap_or_default().chunk_by(|a, b| a == b);
        let children = children.map(|group| {
            let x = group[0].body.position.x;
            Group {
                count: group.len(),
                kind: group[0].kind,
                event: (x >= 0.0).then_some(x as usize),
            }
        });
        let keeps_the_old = particles.starts_with(&old);
        Emitted { children: children.collect(), dropped, calls: calls.get(), keeps_the_old }
    }

    fn asked(self, trial: &mut Trial, request: &Request) -> Emitted {
        let Request { live, budget, events, rules } = request;
        let mut lines = vec![format!("particles.len() {live}, budget {budget}")];
        let event_line = |(n, (event, kind))| format!("event {n}: {event:?}, of kind {kind}");
        lines.extend(events.iter().copied().enumerate().map(event_line));
        lines.extend(rules.iter().map(|rule| format!("rule: {}", shown_rule(rule))));
        trial.given(lines.join("\n"));
        let got = self.emitted(request);
        trial.expect("old particles", got.keeps_the_old, || {
            let shown = |is_kept| if is_kept { "unchanged" } else { "changed, moved or removed" };
            [true, got.keeps_the_old].map(|is_kept| shown(is_kept).to_owned())
        });
        got
    }

    fn try_emit(self, trial: &mut Trial, request: &Request, children: &[Group], dropped: usize) {
        let got = self.asked(trial, request);
        trial.equal_lists("children", children, &got.children, |Group { count, kind, event }| {
            let parent = event.map_or("no event".to_owned(), |number| format!("event {number}"));
            format!("{count} of kind {kind} from {parent}")
        });
        trial.equal("returned", dropped, got.dropped);
        trial.equal("calls of `child`", children.iter().map(|group| group.count).sum(), got.calls);
    }

    fn check_step(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("step");
        suite.table("events.csv", |row| {
            let (ages, lives) = (row.list("ages")?, row.list("lives")?);
            if ages.len() != lives.len() {
                return Err(row.error("there must be as many ages as lives"));
            }
            let numbers = |column| row.indices(column, ages.len());
            let (landed, hitting) = (numbers("has_landed")?, numbers("hitting")?);
            let before = (0..ages.len()).map(|n| Before {
                age: ages[n],
                life: lives[n],
                has_landed: landed.contains(&n),
                hits: hitting.contains(&n),
            });
            let (before, dt) = (before.collect::<Vec<_>>(), row.number_in("dt", 0.0..=10.0)?);
            let wanted = Stepped {
                landed: numbers("want_landed")?,
                died: numbers("want_died")?,
                remaining: numbers("want_remaining")?,
                marked: numbers("want_has_landed")?,
                ..Stepped::default()
            };
            Ok(move |trial: &mut Trial| self.try_step(trial, &before, dt, &wanted))
        })?;

        suite.generated("each particle has its own events", move |trial, inputs| {
            let (mut before, mut wanted) = (Vec::new(), Stepped::default());
            for number in 0..inputs.length(1..=8) as usize {
                // Time to spare after the step, and whether the particle then dies.
                let (spare, dies) =
                    inputs.pick(&[(2.0, false), (0.125, false), (0.0, true), (-0.125, true)]);
                // Has it landed before, does it hit now, is that an event, and has it landed after?
                let [has_landed, hits, lands, is_marked] = inputs.pick(&[
                    [false, false, false, false],
                    [false, true, true, true],
                    [true, true, false, true],
                    [true, false, false, true],
                ]);
                let age = inputs.count(0..=12) as f32 / 4.0;
                before.push(Before { age, life: age + 0.25 + spare, has_landed, hits });
                wanted.landed.extend(lands.then_some(number));
                wanted.died.extend(dies.then_some(number));
                wanted.remaining.extend((!dies).then_some(number));
                wanted.marked.extend((is_marked && !dies).then_some(number));
            }
            self.try_step(trial, &before, 0.25, &wanted);
        });
        Ok(())
    }

    fn check_emit(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("emit");
        suite.table("emit.csv", |row| {
            let request = read_request(row)?;
            let [counts, kinds, events] =
                columns(row, ["want_counts", "want_kinds", "want_events"])?;
            let group =
                |n: usize| Group { count: counts[n], kind: kinds[n], event: Some(events[n]) };
            let children: Vec<_> = (0..counts.len()).map(group).collect();
            let dropped = row.count("want_dropped", 0..=u32::MAX)? as usize;
            Ok(move |trial: &mut Trial| self.try_emit(trial, &request, &children, dropped))
        })?;

        suite.generated("a rule applies only to its own kind and event", move |trial, inputs| {
            let rule = any_rule(inputs);
            let other_event = EVENTS[usize::from(rule.on == Event::Landed)];
            let others = [(other_event, rule.parent), (rule.on, (rule.parent + 1) % 3)];
            let (mut events, mut children) = (Vec::new(), Vec::new());
            for number in 0..inputs.length(1..=6) as usize {
                let applies = inputs.pick(&[true, false]);
                events.push(if applies { (rule.on, rule.parent) } else { inputs.pick(&others) });
                let group = Group { count: rule.count, kind: rule.child, event: Some(number) };
                children.extend(applies.then_some(group));
            }
            let live = inputs.count(0..=9) as usize;
            self.try_emit(
                trial,
                &Request { live, budget: 500, events, rules: vec![rule] },
                &children,
                0,
            );
        });

        suite.generated("a smaller budget drops only the last children", move |trial, inputs| {
            let rules: Vec<_> = (0..inputs.length(1..=4)).map(|_| any_rule(inputs)).collect();
            let events = (0..inputs.length(1..=4)).map(|_| inputs.pick(&rules));
            let events = events.map(|rule| (rule.on, rule.parent)).collect();
            let live = inputs.count(0..=20) as usize;
            let roomy = Request { live, budget: 500, events, rules };
            let all = self.asked(trial, &roomy);
            trial.equal("returned", 0, all.dropped);

            let (mut children, mut budget, mut dropped) = (all.children, live + all.calls, 0);
            for _ in 0..inputs.count(0..=20) {
                let Some(last) = children.last_mut() else { break };
                (last.count, budget, dropped) =
                    (last.count - 1, budget.saturating_sub(1), dropped + 1);
                children.retain(|group| group.count > 0);
            }
            self.try_emit(trial, &Request { budget, ..roomy }, &children, dropped);
        });

        suite.generated_few(
            "a chain that feeds itself stops at the budget",
            12,
            move |trial, inputs| {
                let (count, budget) = (inputs.count(2..=3) as usize, inputs.count(4..=9) as usize);
                let rules = vec![Rule { parent: 1, on: Event::Died, child: 1, count }];
                // The whole generation dies in each step, and its children are the next generation.
                for generation in 0..4 {
                    let events = vec![(Event::Died, 1); count.pow(generation).min(budget)];
                    let asked = events.len() * count;
                    let got = self
                        .asked(trial, &Request { live: 0, budget, events, rules: rules.clone() });
                    trial.equal("number of children", asked.min(budget), got.born());
                    trial.equal("returned", asked.saturating_sub(budget), got.dropped);
                }
            },
        );
        Ok(())
    }
}

impl Answer for Chains {
    fn section(&self) -> &'static str {
        "chains"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        self.check_step(suite)?;
        self.check_emit(suite)
    }

    fn probes(&self, probes: &mut Probes) {
        let chains = *self;
        // Each state on the ground with each time of death, so that neighbours die together.
        let states = [(false, false), (false, true), (true, true), (true, false)];
        let crowd = [2.75, 0.625, 3.5, 0.75, 0.875, 0.25].map(|life| {
            states.map(|(has_landed, hits)| Before { age: 0.5, life, has_landed, hits })
        });
        let crowds = [crowd.concat(), crowd[..3].concat(), crowd[0].to_vec(), Vec::new()];
        probes.add("step", crowds, move |before| chains.stepped(&before, 0.25));

        let [landed, died] = EVENTS;
        let rules = [
            (1, died, 2, 5),
            (2, landed, 0, 3),
            (1, died, 3, 4),
            (2, died, 2, 2),
            (1, landed, 4, 1),
        ]
        .map(|(parent, on, child, count)| Rule { parent, on, child, count });
        let events = [(landed, 2), (died, 0), (died, 1), (died, 2), (landed, 2), (landed, 1)];
        // Room for all, an exact fit, one too few, room for a part, full, and over the budget.
        let sizes =
            [(0, 90), (7, 90), (7, 25), (7, 24), (7, 17), (7, 12), (0, 4), (7, 7), (7, 3), (0, 0)];
        probes.add("emit", sizes, move |(live, budget)| {
            chains.emitted(&Request { live, budget, events: events.into(), rules: rules.into() })
        });
    }
}

fn sorted(mut numbers: Vec<usize>) -> Vec<usize> {
    numbers.sort_unstable();
    numbers
}

fn shown_rule(Rule { parent, on, child, count }: &Rule) -> String {
    format!("on {on:?}, kind {parent} emits {count} of kind {child}")
}

fn any_rule(inputs: &mut Inputs) -> Rule {
    let [parent, child, count] = [0..=2, 0..=3, 1..=9].map(|range| inputs.count(range) as usize);
    Rule { parent, on: inputs.pick(&EVENTS), child, count }
}

fn read_request(row: Row<'_>) -> Result<Request, InputError> {
    let [kinds] = columns(row, ["event_kinds"])?;
    let [parents, children, counts] =
        columns(row, ["rule_parents", "rule_children", "rule_counts"])?;
    let events = read_events(row, "events", kinds.len())?.into_iter().zip(kinds).collect();
    let rules = read_events(row, "rule_events", parents.len())?.into_iter().enumerate();
    let rules =
        rules.map(|(n, on)| Rule { parent: parents[n], on, child: children[n], count: counts[n] });
    let size = |column| row.count(column, 0..=100_000).map(|size| size as usize);
    Ok(Request { live: size("live")?, budget: size("budget")?, events, rules: rules.collect() })
}

/// A cell with `count` names of events.
fn read_events(row: Row<'_>, column: &str, count: usize) -> Result<Vec<Event>, InputError> {
    let named = |word: &str| {
        EVENTS.into_iter().find(|event| word.eq_ignore_ascii_case(&format!("{event:?}")))
    };
    let events: Option<Vec<_>> = row.text(column)?.split_whitespace().map(named).collect();
    events.filter(|events| events.len() == count).ok_or_else(|| {
        row.error(format!(
            "`{column}` must have `Landed` or `Died` for each kind, and there are {count}"
        ))
    })
}

/// Lists of whole numbers that all have the same length.
fn columns<const N: usize>(row: Row<'_>, names: [&str; N]) -> Result<[Vec<usize>; N], InputError> {
    let mut lists = [const { Vec::new() }; N];
    for (list, name) in lists.iter_mut().zip(names) {
        list.extend(row.counts(name)?.into_iter().map(|number| number as usize));
    }
    match lists.iter().all(|list| list.len() == lists[0].len()) {
        true => Ok(lists),
        false => Err(row.error(format!("`{}` must be equally long", names.join("`, `")))),
    }
}
