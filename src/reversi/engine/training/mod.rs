//! The trainers of the two sets of weights: the patterns', and then the network's that corrects them.

mod backpropagation;
mod network_trainer;
mod pattern_trainer;
mod self_play;

pub use network_trainer::NetworkTrainer;
pub use pattern_trainer::PatternTrainer;

#[cfg(test)]
mod tests {
    use super::backpropagation::{Example, FloatNetwork};
    use super::*;
    use crate::engine_kit::exp_golomb::unpack_bytes;
    use crate::engine_kit::training::Trainable;
    use crate::model::Seed;
    use crate::reversi::engine::network::Network;
    use crate::reversi::engine::patterns::PATTERNS;
    use crate::reversi::engine::tests::{plain_score, random_game};
    use crate::reversi::engine::weights::{DISC, Weights};

    #[test]
    fn pattern_training_is_seeded_and_learns_who_is_winning() {
        let train = || {
            let mut trainer = PatternTrainer::new(Seed(1));
            (1..=4).for_each(|batch| trainer.train_batch(100 * batch));
            trainer.weights_file()
        };
        let file = train();
        assert!(file == train());
        let weights = Weights::read(&unpack_bytes(&file));
        let agrees = |seed| {
            let board = random_game(seed).into_iter().rev().nth(3).unwrap();
            weights.value::<u64>(board, &PATTERNS.features(board)) * plain_score(board) > 0
        };
        assert!((0..200).filter(|&seed| agrees(seed)).count() > 130);
    }

    #[test]
    fn backpropagation_fits_a_few_examples_and_rounding_keeps_the_fit() {
        let (mut network, boards) =
            (FloatNetwork::random(&mut Seed(1).start_rng()), random_game(3));
        let examples = [(20, 30), (21, -30), (40, 50)].map(|(turn, target)| Example {
            board: boards[turn],
            pattern_value: 0,
            target: target as f32,
        });
        for step in 0..60 {
            examples.iter().for_each(|&example| network.backpropagate::<u64>(example));
            network.step(0.001 * (1.0 - step as f32 / 60.0));
        }
        let rounded = Network::read(&network.to_bytes());
        for Example { board, target, .. } in examples {
            assert!((rounded.value::<u64>(board, 0) as f32 - target).abs() < DISC as f32);
        }
    }

    #[test]
    fn network_training_is_seeded() {
        let train = |seed| {
            let mut trainer = NetworkTrainer::new(Seed(seed));
            trainer.train_batch(2);
            trainer.weights_file()
        };
        let file = train(1);
        assert!(file == train(1) && file != train(2));
        assert_eq!(
            unpack_bytes(&file).len(),
            unpack_bytes(include_bytes!("../network/weights.bin")).len()
        );
    }
}
