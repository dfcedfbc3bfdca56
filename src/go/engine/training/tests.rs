//! Tests of the gradient against the loss, and of the examples and their answers.

use super::halving::Findings;
use super::hindsight::{Hindsight, Outlook};
use super::*;
use crate::files::TextFile;
use crate::go::engine::evaluation::Inference;
use crate::go::engine::first_choices;
use crate::go::engine::network::layer::{CHANNELS, LARGEST_PULL};
use crate::go::engine::network::outputs::ValueHead;
use crate::go::engine::position::{ByPoint, PASS, Position};
use crate::go::engine::puct::Puct;
use crate::go::points::Point;
use crate::go::state::State;
use crate::model::colour::Colour;
use crate::model::komi::Komi;

const GAME: &str =
    "(;SZ[7]KM[7]RE[B+R];B[dd];W[cc];B[cd];W[dc];B[ec];W[eb];B[fc];W[bd];B[be];W[bc])";

fn records() -> Collection {
    Collection::read(TextFile::new(GAME.as_bytes()).unwrap()).unwrap()
}

fn inference(size: usize) -> Inference {
    let mut state = State::new(size, Komi::USUAL);
    state.play_all("c3, d3, d4, c4, b4").unwrap();
    let (position, recent) = Position::with_past(&state);
    Inference::new(Network::built_in(19), &position, recent, 3)
}

fn built_in_weights() -> Vec<Weights> {
    Network::built_in(19).layers.iter().map(Weights::from_layer).collect()
}

fn filters(weights: &[Weights]) -> Vec<Filter> {
    weights.iter().map(Filter::new).collect()
}

#[test]
fn the_weights_are_written_as_they_were_read() {
    assert!(file_of(Network::built_in(19)) == include_bytes!("../network/weights.bin"));
}

#[test]
fn rounding_keeps_the_largest_weights_in_range() {
    let mut weights = Weights::random(1.0, &mut Seed(1).start_rng());
    weights.rows[..CHANNELS].fill(Row([0.5; CHANNELS]));
    let layer = weights.to_layer();
    assert!((0..CHANNELS).all(|output| (240..=LARGEST_PULL).contains(&layer.pull(output))));
    assert!((Weights::from_layer(&layer).rows[0].0[0] - 0.5).abs() < 0.02);
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (Inference { planes, outputs, .. }, network) = (inference(9), Network::built_in(19));
    // These are the gradients of half the outputs' squares. Random ones would drown in the rounding.
    let (mut tape, gradients) = (Tape::new(), outputs.clone());
    assert!(tape.forward(network, &planes) == outputs);
    tape.backward(&filters(&built_in_weights()), &gradients);
    for layer in [0, 8, 13, LAYERS - 1] {
        let mut gradient = vec![Row::ZERO; BIASES + 1];
        tape.take_gradient(layer, &mut gradient);
        let length = gradient.iter().flat_map(|row| row.0).map(|it| it * it).sum::<f32>().sqrt();
        // Gives the loss after a step along the gradient, and what the gradient foretells of it.
        let losses_after = |step: f32| {
            let (mut weights, mut moved) = (built_in_weights(), rounded(&built_in_weights()));
            for (row, gradient) in weights[layer].rows.iter_mut().zip(&gradient) {
                row.add_scaled(gradient, step / length);
            }
            moved.layers[layer] = weights[layer].to_layer();
            let rows = Weights::from_layer(&moved.layers[layer]).rows;
            let foretold = rows.iter().zip(&gradient).map(|(a, b)| dot(&a.0, &b.0)).sum::<f32>();
            (dot(moved.run(&planes).as_flattened(), gradients.as_flattened()), foretold)
        };
        let (up, down) = (losses_after(0.1), losses_after(-0.1));
        let slope = (up.0 - down.0) / (up.1 - down.1);
        assert!((slope - 1.0).abs() < 0.15, "{slope} in layer {layer}");
    }
}

fn dot(first: &[f32], second: &[f32]) -> f32 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

#[test]
fn hindsight_blends_its_outlooks_for_either_side_and_any_komi() {
    let outlook = |owner, lead| Outlook {
        ownership: ByPoint::all(owner),
        value: ValueHead { lead, certainty: 20.0 },
    };
    let mut hindsight = Hindsight::new(&outlook(1.0, 9.0));
    hindsight.add(&outlook(-1.0, 1.0), 0.25);
    let told = |mover, komi| {
        let Answers { owners, lead, chance, needed } = hindsight.answers(mover, komi);
        (owners[30], lead, (100.0 * chance).round(), needed)
    };
    assert_eq!(told(Colour::Black, 7.5), (50, 7.0, 75.0, 7.5));
    assert_eq!(told(Colour::White, 7.5), (-50, -7.0, 25.0, -7.5));
    assert_eq!(told(Colour::Black, 0.5), (50, 7.0, 100.0, 0.5));
}

#[test]
fn the_short_search_teaches_the_vital_point() {
    let mut state =
        State::drawn(".X.X.X. XXXXXXX .X.X.X. XXXXXXX XXXXXXX OOOOOOO OO...OO", Colour::Black);
    state.komi = Komi(30.5);
    let mut noise = Seed(2).start_rng();
    let mut search = Puct::new(&state, state.fresh_points(), 1);
    let Findings { best, shares, .. } = halving::search(&mut search, &mut noise);
    let vital: Point = "d1".parse().unwrap();
    assert!(best.point == Some(vital) && shares.iter().any(|it| it.0 == vital.0 && it.1 > 0.9));
}

#[test]
fn a_new_network_learns_a_game_by_heart() {
    let plan = Plan { start: None, rate: 1.0, with_self_play: false, threads: 2 };
    let mut trainer = Trainer::new(Some(records()), plan, Seed(1));
    let right = |trainer: &Trainer| {
        let network = Network::from_bytes(&trainer.weights_file()).unwrap();
        let guesses =
            first_choices(Some(&network), &records().any_record(&mut Seed(1).start_rng()));
        guesses.into_iter().filter(|&is_right| is_right).count()
    };
    assert!(right(&trainer) <= 2);
    (0..12).for_each(|_| trainer.train_batch(1600));
    assert!(right(&trainer) >= 4, "{}", right(&trainer));
}

#[test]
fn a_game_against_itself_ends_with_an_example_for_each_move() {
    let (network, rng) = (Network::built_in(9), &mut Seed(4).start_rng());
    let mut game = SelfPlay::new(network, rng);
    let mut ends = (1..400).map(|moves| (moves, game.advance(network, rng)));
    let (moves, examples) = ends.find(|(_, examples)| !examples.is_empty()).unwrap();
    assert_eq!(examples.len(), moves);
    for (example, answers) in &examples {
        let total: f32 = example.moves[0].iter().map(|(_, share)| share).sum();
        assert!((total - 1.0).abs() < 1e-3 && (-1e-3..1.001).contains(&answers.chance));
    }
    // The last position comes first. Its lead is the count of its owners.
    let (last, answers) = &examples[0];
    let owners = (0..ByPoint::<i8>::LENGTH).map(|point| f32::from(answers.owners[point]) / 100.0);
    assert!(last.moves[0] == [(PASS, 1.0)] && (owners.sum::<f32>() - answers.lead).abs() < 1.0);
}
