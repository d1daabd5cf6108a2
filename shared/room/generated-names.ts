import { pick, type Random } from '../random.js';

const QUALITIES =
  `Agile Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Daring Eager
  Epic Fearless Gentle Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky
  Polar Quick Rapid Silver Snappy Solar Speedy Sunny Swift Turbo Wise Zesty`.split(/\s+/);

const ANIMALS =
  `Alpaca Badger Bison Cheetah Condor Dolphin Eagle Falcon Finch Fox Gazelle Gecko Hare
  Hawk Heron Ibis Jaguar Kestrel Koala Lemur Leopard Lion Llama Lynx Marten Meerkat Ocelot Orca Otter
  Owl Panda Panther Penguin Puffin Raven Robin Seal Tiger Toucan Wolf`.split(/\s+/);

const TRIES_WITHOUT_NUMBER = 5;

export function generateName(isTaken: (name: string) => boolean, random: Random): string {
  for (let tries = 1; ; tries++) {
    const number = tries > TRIES_WITHOUT_NUMBER ? ` ${tries - TRIES_WITHOUT_NUMBER + 1}` : '';
    const name = `${pick(QUALITIES, random)} ${pick(ANIMALS, random)}${number}`;
    if (!isTaken(name)) return name;
  }
}
