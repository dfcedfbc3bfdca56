//! Tests of the floats against the integers that play, and of the gradient against the loss.

use super::*;
use crate::files::TextFile;
use crate::go::engine::evaluation::Inference;
use crate::go::engine::first_choices;
use crate::go::engine::network::outputs::{MOVES, OUTPUTS};
use crate::go::engine::position::Position;
use crate::go::state::State;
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
    Inference::new(Network::built_in(), &position, recent, 3)
}

fn built_in_weights() -> Vec<Weights> {
    Network::built_in().layers.iter().map(Weights::from_layer).collect()
}

fn filters(weights: &[Weights]) -> Vec<Filter> {
    weights.iter().map(Filter::new).collect()
}

#[test]
fn the_weights_are_written_as_they_were_read() {
    assert!(file_of(Network::built_in()) == include_bytes!("../network/weights.bin"));
}

#[test]
fn the_floats_give_nearly_what_the_integers_do() {
    for size in [5, 9, 19] {
        let Inference { planes, outputs, .. } = inference(size);
        let floats = Tape::new().forward(&filters(&built_in_weights()), &planes);
        let gaps = floats.iter().zip(&outputs).map(|(a, b)| (a[MOVES[0]] - b[MOVES[0]]).abs());
        let mean_gap = gaps.sum::<f32>() / planes.len() as f32;
        assert!(mean_gap < 0.15, "{mean_gap} on size {size}");
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (planes, rng) = (inference(6).planes, &mut Seed(1).start_rng());
    let gradients =
        Vec::from_iter(planes.iter().map(|_| [(); OUTPUTS].map(|()| rng.below(3) as f32 - 1.0)));
    let (mut tape, at_start) = (Tape::new(), filters(&built_in_weights()));
    tape.forward(&at_start, &planes);
    tape.backward(&at_start, &gradients);
    for layer in [0, 1, 8, LAYERS - 1] {
        let mut gradient = vec![Row::ZERO; BIASES + 1];
        tape.take_gradient(layer, &mut gradient);
        let squares: f32 = gradient.iter().flat_map(|row| row.0).map(|it| it * it).sum();
        // A step down the gradient of this size should change the loss by `change`.
        let loss_after = |change: f32| {
            let mut weights = built_in_weights();
            for (row, gradient) in weights[layer].rows.iter_mut().zip(&gradient) {
                row.add_scaled(gradient, change / squares);
            }
            let outputs = Tape::new().forward(&filters(&weights), &planes);
            outputs
                .as_flattened()
                .iter()
                .zip(gradients.as_flattened())
                .map(|(a, b)| a * b)
                .sum::<f32>()
        };
        let measured = (loss_after(0.1) - loss_after(-0.1)) / 0.2;
        assert!((measured - 1.0).abs() < 0.1, "{measured} in layer {layer}");
    }
}

#[test]
fn a_new_network_learns_a_game_by_heart() {
    let plan = Plan { start: None, rate: 1.0, with_self_play: false, threads: 2 };
    let mut trainer = Trainer::new(records(), plan, Seed(1));
    let right = |trainer: &Trainer| {
        let network = Network::from_bytes(&trainer.weights_file()).unwrap();
        let guesses = first_choices(&network, &records().any_record(&mut Seed(1).start_rng()));
        guesses.into_iter().filter(|&is_right| is_right).count()
    };
    assert!(right(&trainer) <= 2);
    (0..12).for_each(|_| trainer.train_batch(1600));
    assert!(right(&trainer) >= 4, "{}", right(&trainer));
}

#[test]
fn a_game_against_itself_ends_with_an_example_for_each_move() {
    let (network, rng) = (Network::built_in(), &mut Seed(4).start_rng());
    let mut game = SelfPlay::new(network, rng);
    let mut ends = (1..400).map(|moves| (moves, game.advance(network, rng)));
    let (moves, examples) = ends.find(|(_, examples)| !examples.is_empty()).unwrap();
    assert_eq!(examples.len(), moves);
    for example in examples {
        let total: f32 = example.moves[0].iter().map(|(_, share)| share).sum();
        assert!(example.moves[0].is_empty() || (total - 1.0).abs() < 1e-3);
        assert!(example.chance.is_some_and(|chance| (0.0..=1.0).contains(&chance)));
    }
}
