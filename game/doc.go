// Package game is the way into the simulation, for the program itself and for any other.
//
//   - [New] starts a run of some content, from [ttyrant/content.Load].
//   - [Game.Step] runs a tick, with an Intent for each seat, and [Events] says what happened in it.
//   - [Game.Status] describes the world, and [Game.Render] and [Game.Cues] what a seat sees and hears.
//   - [Game.Snapshot] saves a run, as a value for encoding/json, and [Resume] loads it.
//   - [Game.Join] and [Game.Leave] change who plays a shared game; see [Options].
//   - [Fly] has a pilot of your own play a seat, and [Bind] reads the entities directly.
//
// To add components, systems and keys for mods, write a [ttyrant/systems/plugin.Plugin] and load
// the content with [ttyrant/content.LoadWith]. Their state is saved with the rest. The examples folder has both.
//
// A Game belongs to one goroutine. Any number can share one Pack.
package game
