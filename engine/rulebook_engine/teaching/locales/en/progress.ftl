progress-other-file = This is not a progress file of Rulebook Tutor.
progress-newer = This progress comes from a newer Rulebook Tutor (format { $given }; this one reads format { $known }). Update Rulebook Tutor to use it.
learner-unnamed = Type the learner's name first.
learner-exists = There is a learner called “{ $name }” already. Choose them from the list, or use another name.
learners-too-many = One browser can keep { $most } learners at most.
