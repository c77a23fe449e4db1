// Package render is the phase that presents the game. No rule reads anything that it writes.
//
// In each tick, [Feedback], [Sounds], [Messages], [Effects] and [Mapping] turn the tick's
// events into what must be remembered for later frames. When a seat's frame is
// wanted, [Camera] and those after it fill a Scene. [Listener] picks the seat's cues, and [Report] its status.
package render
