// Package ecs is a thin layer over arche that knows no rule of the game.
//
// # Systems
//
// A [System] is a struct whose fields say all that it touches. [Bind] fills them in, exported or not:
//
//   - [Read] and [Write] give one component type, and [Filter] selects entities.
//   - [Send] and [Receive] carry events to later systems in the same tick.
//   - [Commands] spawns entities from a [Prefab] and despawns them. Both wait for the system's end.
//   - A pointer is a resource (see [AddResource]), or a [Helper] that declares its own needs in the same way.
//
// Any other field, and one tagged `ecs:"own"`, is the system's own. A [Schedule] runs
// systems in order, and [CheckOrder] refuses an order in which an event would be missed.
//
// # Saving
//
// [World.Snapshot], [World.Restore] and [World.Hash] save, load and fingerprint a
// world. Each component's [Role] says what becomes of it.
//
// Queries visit archetypes in the order of their first use, and rows in the
// order that spawns and despawns left them. A snapshot keeps both orders, so
// systems may depend on them and a loaded game still plays on exactly as the
// saved one would have. The price is that an entity keeps the components it
// was born with: a passing condition is an entity of its own that names its target.
//
// A World belongs to one goroutine. A component pointer is good until the next [Commands.Flush].
package ecs
