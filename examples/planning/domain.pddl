; A crane moves one crate at a time, from the top of one pile to the top of another.
(define (domain yard)
  (:requirements :strips :typing)
  (:types surface - object crate place - surface)
  (:predicates (on ?crate - crate ?below - surface) (free ?top - surface) (holding ?crate - crate) (idle))
  (:action lift
    :parameters (?crate - crate ?below - surface)
    :precondition (and (idle) (free ?crate) (on ?crate ?below))
    :effect (and (holding ?crate) (free ?below) (not (idle)) (not (free ?crate)) (not (on ?crate ?below))))
  (:action set-down
    :parameters (?crate - crate ?below - surface)
    :precondition (and (holding ?crate) (free ?below))
    :effect (and (on ?crate ?below) (free ?crate) (idle) (not (holding ?crate)) (not (free ?below)))))
