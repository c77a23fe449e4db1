// Package plugin is how any feature, built in or not, joins the simulation.
//
// A [Stage] gives a system its name and its place in the [Pipeline]. A system that
// brings anything new says so in a Declare method, with [Key], [Needs], [Resource]
// and the others. [Pipeline.Declarations] gathers those, and refuses a pipeline whose parts do not fit.
package plugin
