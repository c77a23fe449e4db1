// Package app is the game as a program: the screens, and the loop that joins
// the simulation to the frontends.
//
// An [App] is everything but the terminal and the clock. It takes events
// ([App.Handle]), moves on to a given time ([App.Advance]) and draws into cells
// ([App.Draw]), so tests play it on a clock of their own. [Run] drives one on a
// real terminal.
package app
