// Package app is the game as a program. [Run] joins a lone host to one session on this process's
// terminal, and holds all that belongs to the process: signals, speakers, controllers and the collector.
//
//   - [ttyrant/app/host] runs one game: its clock, saves, recorder and content.
//   - [ttyrant/app/session] is one player's side: terminal, settings, binds, menus, picture and sound.
//   - [ttyrant/app/server] gives a session to each who comes over ssh.
//   - [ttyrant/app/script] joins the two without a terminal, for `ttyrant sim`.
package app
