	move	BACK, (SPEED)
