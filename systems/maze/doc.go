// Package maze is an arcade maze chase, in which bodies move in lanes.
//
// It is a plug-in, and uses only what one in another module could: its own
// components, keys, systems, view, status and pilot all join the game through [Plugin].
package maze
