// Package systems runs a level: [Sim] steps it with Intents, and renders it for any seat.
//
// pipeline.go lists the whole tick. The systems themselves, one to a file, are in a folder for each phase:
//
//   - player, monster, motion, weapon, combat and level hold the rules.
//   - render presents them, and two plug-ins add to them: match for playing together, and maze, a different game.
//
// Three more packages serve them all: event has what systems tell each other,
// shared the helpers that they have in common, and plugin the means by which a feature joins in.
//
// No system knows the name of a weapon, monster or level, nor the wall clock, and no rule uses a float.
package systems
