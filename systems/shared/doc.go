// Package shared holds the helpers that systems of several phases use. Each is a
// small struct that declares what it touches, as a system does, and keeps it to itself.
//
//   - [Prefabs] turns content into prefabs, and [Spawner] places them.
//   - [Players] finds the players, and [Minds] wakes and halts monsters.
//   - [Targets] chooses whom a shot hits, for the shot and for the crosshair alike.
//   - [Inventory] says what a player carries, and [Equipper] changes that.
//   - [Fixtures] finds doors and switches, and [Guide] works out a player's next goal.
package shared
