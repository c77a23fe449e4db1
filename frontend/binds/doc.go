// Package binds turns events into commands, and commands into one Intent a tick.
//
//   - [Actions] is the player's commands: "+forward", "reload" and the like.
//   - [Map] says which command a key runs under the current masks, and keeps the user's binds.cfg.
//   - [Controls] joins the two to the keyboard, the mouse and the controllers.
//     Where a terminal reports no key releases, it asks the [Desktop], or else works them out from the key's repeats.
package binds
