// Package event holds what systems tell each other within a tick.
//
// Rules queue events and say nothing of how they look or sound. The systems of
// package render turn them into pictures, messages and cues for each seat.
package event
